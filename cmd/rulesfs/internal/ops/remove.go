package ops

import (
	"io/fs"
	"slices"

	"rulesfs/core"
	"rulesfs/core/message"
)

// Remove removes rules, and the rules of folders: all of them or none. Their texts stay in history.
// A workspace can remove only its own.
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
		if e.Scope != x.scope {
			return nil, nameError{fs.ErrPermission, message.RemovalReachesFurther.With(
				core.DisplayPath(e.Name), core.DisplayPath(e.MountPath()), r.Command("move", "--for", target.For, operand(x.nameOf(e)), string(core.Disabled)))}
		}
		removed = append(removed, e.Rule)
	}
	if err := r.change(func(step *core.Step) error { return r.store.Remove(step, removed...) }); err != nil {
		return nil, err
	}
	return removed, nil
}
