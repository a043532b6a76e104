package core

import (
	"maps"
	"slices"
)

// LeftOut returns the rules that are cut, omitted or unreadable, each under a name that is unique:
// its own, with "global:" or "project:" before it if it comes from a scope above. Do not change the map.
func (sc *Scope) LeftOut() (map[string]Rule, error) {
	all, err := sc.leftOut()
	return all.rules, err
}

// LeftOutIn returns the sorted names in LeftOut that lie at any depth of a folder, or of ".". Do not change the slice.
func (sc *Scope) LeftOutIn(folder string) ([]string, error) {
	all, err := sc.leftOut()
	if folder == "." {
		return all.names, err
	}
	first, _ := slices.BinarySearch(all.names, folder+"/")
	end, _ := slices.BinarySearch(all.names, folder+string('/'+1))
	return all.names[first:end], err
}

type leftOut struct {
	rules map[string]Rule
	names []string // sorted, so that no lookup of a folder goes through them all
}

func (sc *Scope) leftOut() (leftOut, error) {
	now, r, err := sc.render(View{})
	if err != nil {
		return leftOut{}, err
	}
	return sc.rules.leftOut.Get(sc.catalog.Key, now.Stack, func() leftOut {
		rules := map[string]Rule{}
		for _, e := range r.Entries() {
			if !e.State.LeftOut() {
				continue
			}
			name, owner := string(e.Rule.Name), now.owner(r.Layers[e.Source])
			if owner != sc {
				name = now.kindOf(owner) + ":" + name
			}
			rules[name] = owner.ruleAt(e.Rule.Address())
		}
		return leftOut{rules, slices.Sorted(maps.Keys(rules))}
	}), nil
}
