package core

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"rulesfs/core/rule"
)

// A Link is a rule of a wider scope, as a workspace shows it among its own.
type Link struct {
	Name string // the rule's, with its scope in it if a narrower one has that name too: "go (global).md"
	To   Rule
}

// Links returns the wider rules that are in one of a workspace's folders, by Name. Do not change the slice.
func (sc *Scope) Links(folder Tier) []Link {
	if sc.catalog.Kind != rule.Workspace {
		return nil
	}
	now := sc.stage(View{})
	if now.read(View{}) != nil {
		return nil
	}
	return sc.rules.links.Get(sc.catalog.Key, now.Scene, func() map[Tier][]Link { return now.linksIn(sc) })[folder]
}

func (s scene) linksIn(sc *Scope) map[Tier][]Link {
	links, taken := map[Tier][]Link{}, map[string]bool{}
	for i, l := range slices.Backward(s.Layers) {
		owner, here := s.scopes[i], s.Here(l)
		for _, r := range l.Rules {
			name, address := string(r.Name), r.Address()
			for n := 1; owner != sc && taken[name]; n++ {
				name = qualified(r.Name, s.kindOf(owner), n)
			}
			if taken[name] = true; owner == sc {
				continue
			}
			shelf, _ := here.Shelf(r)
			folder := Tier(shelf.String())
			links[folder] = append(links[folder], Link{name, owner.ruleAt(address)})
		}
	}
	for _, inFolder := range links {
		slices.SortFunc(inFolder, func(a, b Link) int { return strings.Compare(a.Name, b.Name) })
	}
	return links
}

func qualified(name rule.Name, scope string, n int) string {
	if n > 1 {
		scope = fmt.Sprint(scope, " ", n)
	}
	ending := path.Ext(string(name))
	return strings.TrimSuffix(string(name), ending) + " (" + scope + ")" + ending
}
