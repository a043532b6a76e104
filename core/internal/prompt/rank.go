package prompt

import (
	"cmp"
	"slices"
	"sort"

	"rulesfs/core/internal/rule"
)

// A Source is the rules of one directory.
type Source struct {
	Scope    rule.Scope
	Dir      string       // where the model can read them
	Rules    []*rule.Rule // in rule.Compare's order
	Troubled bool         // some of it cannot be read
}

// rank merges any number of sources by tier, then scope, then name. Sources of one scope keep their order.
func rank(sources []Source) []Fate {
	total, order := 0, make([]int, len(sources))
	for i, source := range sources {
		total, order[i] = total+len(source.Rules), i
	}
	fates := make([]Fate, 0, total)
	for tier := rule.Highest; tier <= rule.Lowest; tier++ {
		slices.SortFunc(order, func(a, b int) int {
			return cmp.Or(precedence(sources[a].Scope, tier)-precedence(sources[b].Scope, tier), a-b)
		})
		for _, i := range order {
			for _, r := range sources[i].inTier(tier) {
				fates = append(fates, Fate{Rule: r, Source: uint16(i)})
			}
		}
	}
	return fates
}

// precedence puts the narrowest scope first, except in P0, where no repository may evict the user's red lines.
func precedence(scope rule.Scope, tier rule.Tier) int {
	if scope == rule.Global && tier == rule.Highest {
		return -int(rule.Session) - 1
	}
	return -int(scope)
}

func (s Source) inTier(tier rule.Tier) []*rule.Rule {
	from := func(t rule.Tier) int {
		return sort.Search(len(s.Rules), func(i int) bool { return s.Rules[i].Tier >= t })
	}
	return s.Rules[from(tier):from(tier+1)]
}
