package core

import (
	"io/fs"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// Remove removes rules, and the rules of folders: all of them or none. Their texts stay in history.
// A workspace can remove only its own.
func (rs *Rules) Remove(target Target, names []string) (removed []Rule, err error) {
	x, err := rs.index(target)
	if err != nil {
		return nil, err
	}
	entries, err := x.pickAll(names, slices.Clip)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		if e.Scope != x.scope {
			return nil, nameError{fs.ErrPermission, message.RemovalReachesFurther.With(
				disk.Display(e.Name), disk.Display(e.MountPath()), rs.Command("move", "--for", target.For, operand(x.nameOf(e)), string(Disabled)))}
		}
		removed = append(removed, e.Rule)
	}
	if err := rs.change(func(step *store.Step) error { return rs.RemoveRules(step, removed...) }); err != nil {
		return nil, err
	}
	return removed, nil
}
