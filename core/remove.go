package core

import (
	"errors"
	"io/fs"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// Remove removes rules, and the rules of folders: all of them or none. Their texts stay in history.
// A workspace can remove only its own, and those that were written in another linked worktree, which may be gone.
func (rs *Rules) Remove(target Target, names []string) (removed []Rule, err error) {
	x, err := rs.index(target)
	if err != nil {
		return nil, err
	}
	picked, err := x.pickAll(names, slices.Clip)
	if err != nil {
		return nil, err
	}
	places := make([]save.Place, len(picked))
	for i, r := range picked {
		if r.Scope != x.scope && !x.scope.siteOf(View{}).IsOtherWorktree(r.Scope.MountPath()) {
			disable := rs.commandOn(target, "move", x.nameOf(r), string(Disabled))
			return nil, message.Is(fs.ErrPermission,
				message.RemovalReachesFurther.With(disk.Display(r.Name), disk.Display(r.MountPath()), disable))
		}
		if places[i], err = r.place(); err != nil {
			return nil, err
		}
		removed = append(removed, r.Rule)
	}
	forgetMoves := func(tx *store.Tx) error { return rs.forgetMoves(tx, places) }
	err = rs.change(func(step *store.Step) error { return rs.saves.RemoveAll(step, places, forgetMoves) })
	if err != nil {
		return nil, err
	}
	return removed, nil
}

// Clear removes all of the target's rules, and a session's pin. It returns how many there were.
func (rs *Rules) Clear(target Target) (removed int, err error) {
	err = rs.changeIn(target, func(sc *Scope, step *store.Step) error {
		err := rs.writer.Change(step, func(tx *store.Tx) error {
			snapshot := sc.sync()
			for _, r := range snapshot.Rules {
				if err := tx.Remove(sc.catalog.Target(), r.File); err != nil {
					return about(r.Name, err)
				}
			}
			tx.Then(func() { removed = len(snapshot.Rules) })
			return snapshot.Err
		})
		return errors.Join(err, sc.Session().Unpin())
	})
	return removed, err
}
