package core

import (
	"errors"

	"rulesfs/core/save"
	"rulesfs/core/store"
)

// Remove removes the rule's file at once. In case a tool is about to write it again,
// readers of the prompt wait briefly before they go without it.
func (r Rule) Remove(step *store.Step) error {
	return r.at(func(desk *save.Saves, at save.Place) error { return desk.Remove(step, at) })
}

// SetAside is Remove for a rule that is renamed to a name that is not a rule's, which is how many editors
// begin a save. The file stays until the wait is over, so that a crash in mid-save keeps the rule.
func (r Rule) SetAside(step *store.Step) error { return r.SetAsideWhile(step, nil) }

// SetAsideWhile is SetAside with a longer wait, of 1.5 seconds at most, for as long as the editor is atWork.
func (r Rule) SetAsideWhile(step *store.Step, atWork func() bool) error {
	return r.at(func(desk *save.Saves, at save.Place) error { return desk.SetAside(step, at, atWork) })
}

// RemoveRules removes all of the rules or none, as Move moves them.
func (rs *Rules) RemoveRules(step *store.Step, rules ...Rule) (err error) {
	places := make([]save.Place, len(rules))
	for i, r := range rules {
		if places[i], err = r.place(); err != nil {
			return err
		}
	}
	return rs.desk.RemoveAll(step, places, func(tx *store.Tx) error { return rs.forgetMoves(tx, places) })
}

// Clear removes all of the scope's rules and its pin, and returns how many.
func (sc *Scope) Clear(step *store.Step) (removed int, err error) {
	err = sc.rules.writer.Change(step, func(tx *store.Tx) error {
		snapshot := sc.sync()
		for _, r := range snapshot.Rules {
			if err := tx.Remove(sc.catalog.Target(), r.File); err != nil {
				return about(r.Name, err)
			}
		}
		tx.Then(func() { removed = len(snapshot.Rules) })
		return snapshot.Err
	})
	return removed, errors.Join(err, sc.Pin(""))
}
