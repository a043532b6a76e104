package ops

import (
	"slices"

	"rulesfs/core"
)

// Remove removes rules, and the rules of folders: all of them or none. Their texts stay in history.
func (r *Rules) Remove(target Target, names []string) (removed []core.Rule, err error) {
	x, err := r.index(target)
	if err != nil {
		return nil, err
	}
	entries, err := x.pickAll(names, slices.Clip)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		removed = append(removed, e.Rule)
	}
	if err := r.change(func(step *core.Step) error { return r.store.Remove(step, removed...) }); err != nil {
		return nil, err
	}
	return removed, nil
}
