package prompt

import (
	"slices"
	"sort"

	"rulesfs/core/internal/rule"
)

// The scopes, as status and the prompt name them.
const (
	Global  = "global"
	Project = "project"
	Session = "session"
)

// A Source is the rules of one scope.
type Source struct {
	Scope string
	Dir   string       // where the model can read them
	Rules []*rule.Rule // in rule.Compare's order
}

// rank merges the sources by tier, then scope, then name.
func rank(sources []Source) []Fate {
	total := 0
	for _, source := range sources {
		total += len(source.Rules)
	}
	fates := make([]Fate, 0, total)
	for tier := rule.Highest; tier <= rule.Lowest; tier++ {
		for _, scope := range scopeOrder(tier) {
			if i := slices.IndexFunc(sources, func(s Source) bool { return s.Scope == scope }); i >= 0 {
				for _, r := range sources[i].inTier(tier) {
					fates = append(fates, Fate{Rule: r, Source: uint8(i)})
				}
			}
		}
	}
	return fates
}

// scopeOrder puts the narrowest scope first, except in P0, where no repository may evict the user's red lines.
func scopeOrder(tier rule.Tier) [3]string {
	if tier == rule.Highest {
		return [3]string{Global, Session, Project}
	}
	return [3]string{Session, Project, Global}
}

func (s Source) inTier(tier rule.Tier) []*rule.Rule {
	from := func(t rule.Tier) int {
		return sort.Search(len(s.Rules), func(i int) bool { return s.Rules[i].Tier >= t })
	}
	return s.Rules[from(tier):from(tier+1)]
}
