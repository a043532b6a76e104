package core

import (
	"cmp"
	"slices"

	"rulesfs/core/prompt"
)

// States lists what can become of a rule.
var States = []string{"included", "truncated", "summarized", "omitted", "dormant", "disabled", "empty", "unreadable"}

// A Filter picks rules. An empty list admits all.
type Filter struct {
	Shelves []Tier
	States  []string
}

// A Listed is a rule's fate, with the plainest name that stands for it alone.
type Listed struct {
	RuleStatus
	UniqueName string
}

// ShelfOf returns the folder in which a rule shows: its tier, or core.Disabled.
func ShelfOf(r RuleStatus) Tier {
	if r.State == prompt.Disabled {
		return Disabled
	}
	return r.Tier
}

// List returns the rules of a status that pass a filter, in rank order, with the disabled ones last.
func List(status Status, filter Filter) (listed []Listed) {
	x := newIndex(entriesOf(status))
	for i, rule := range status.Rules {
		if admits(filter.Shelves, ShelfOf(rule)) && admits(filter.States, rule.State.String()) {
			listed = append(listed, Listed{status.Now(rule), x.nameOf(x.entries[i])})
		}
	}
	shelves := Tiers()
	slices.SortStableFunc(listed, func(a, b Listed) int {
		return cmp.Compare(slices.Index(shelves, ShelfOf(a.RuleStatus)), slices.Index(shelves, ShelfOf(b.RuleStatus)))
	})
	return listed
}

func admits[T comparable](allowed []T, value T) bool {
	return len(allowed) == 0 || slices.Contains(allowed, value)
}

// entriesOf returns an entry for each rule of a status, in its order.
func entriesOf(status Status) []named {
	entries := make([]named, len(status.Rules))
	for i, rule := range status.Rules {
		entries[i] = named{rule.Rule, ShelfOf(rule), rule.Scope}
	}
	return entries
}
