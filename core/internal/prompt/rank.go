package prompt

import (
	"cmp"
	"slices"

	"rulesfs/core/internal/rule"
)

// A Source is the rules of one directory.
type Source struct {
	Scope    rule.Scope
	Dir      string       // where the model can read them
	Rules    []*rule.Rule // in rule.Compare's order
	Troubled bool         // some of it cannot be read
	Here     *Here        // nil outside a workspace
}

// rank merges any number of sources by tier, then scope, then name. Within a tier and scope, the rules that are
// always on come first, since nothing else would bring them. Of several sources in one scope, the last is the narrowest.
func rank(sources []Source) []Fate {
	total := 0
	for _, source := range sources {
		total += len(source.Rules)
	}
	fates := make([]Fate, 0, total)
	for i, source := range slices.Backward(sources) {
		for _, r := range source.Rules {
			shelf, _ := source.Here.Shelf(r)
			fates = append(fates, Fate{Rule: r, Source: uint16(i), Shelf: shelf, mode: source.Here.mode(r)})
		}
	}
	slices.SortFunc(fates, func(a, b Fate) int {
		tier := a.Tier()
		order := cmp.Or(
			cmp.Compare(tier, b.Tier()),
			precedence(sources[a.Source].Scope, tier)-precedence(sources[b.Source].Scope, tier),
			cmp.Compare(min(a.mode, rule.ByFile), min(b.mode, rule.ByFile)),
			cmp.Compare(b.Source, a.Source),
		)
		if order != 0 {
			return order
		}
		return rule.CompareNames(a.Rule, b.Rule)
	})
	return fates
}

// precedence puts the narrowest scope first, except in P0, where no repository may evict the user's red lines.
func precedence(scope rule.Scope, tier rule.Tier) int {
	if scope == rule.Global && tier == rule.Highest {
		return -int(rule.Session) - 1
	}
	return -int(scope)
}
