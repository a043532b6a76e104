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
// A workspace can remove only its own.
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
		if r.Scope != x.scope {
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
	if err := rs.change(func(step *store.Step) error { return rs.desk.RemoveAll(step, places, forgetMoves) }); err != nil {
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
		return errors.Join(err, sc.Pin(""))
	})
	return removed, err
}

// Remove removes the rule's file at once, as unlink(2) does. In case a tool is about to write it again,
// readers of the prompt wait briefly before they go without it.
func (r Rule) Remove(step *store.Step) error {
	return r.at(func(saves *save.Saves, at save.Place) error { return saves.Remove(step, at) })
}

// SetAside is Remove for a rule that is renamed to a name that is not a rule's, which is how many editors
// begin a save. The file stays until the wait is over, so that a crash in mid-save keeps the rule.
func (r Rule) SetAside(step *store.Step) error { return r.SetAsideWhile(step, nil) }

// SetAsideWhile is SetAside with a longer wait, of 1.5 seconds at most, for as long as the editor is atWork.
func (r Rule) SetAsideWhile(step *store.Step, atWork func() bool) error {
	return r.at(func(saves *save.Saves, at save.Place) error { return saves.SetAside(step, at, atWork) })
}
