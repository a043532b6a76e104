package core

import (
	"errors"

	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/store"
)

// Remove removes the rule's file at once. In case a tool is about to write it again,
// readers of the prompt wait briefly before they go without it.
func (r Rule) Remove(step *Step) error {
	return r.at(func(desk *draft.Desk, at draft.Place) error { return desk.Remove(&step.step, at) })
}

// SetAside is Remove for a rule that is renamed to a name that is not a rule's, which is how many editors
// begin a save. The file stays until the wait is over, so that a crash in mid-save keeps the rule.
func (r Rule) SetAside(step *Step) error { return r.SetAsideWhile(step, nil) }

// SetAsideWhile is SetAside with a longer wait, of 1.5 seconds at most, for as long as the editor is atWork.
func (r Rule) SetAsideWhile(step *Step, atWork func() bool) error {
	return r.at(func(desk *draft.Desk, at draft.Place) error { return desk.SetAside(&step.step, at, atWork) })
}

// Remove removes all of the rules or none, as Move moves them.
func (s *Store) Remove(step *Step, rules ...Rule) (err error) {
	places := make([]draft.Place, len(rules))
	for i, r := range rules {
		if places[i], err = r.place(); err != nil {
			return err
		}
	}
	return s.desk.RemoveAll(&step.step, places, func(tx *store.Tx) error { return s.forgetMoves(tx, places) })
}

// Clear removes all of the scope's rules and its pin, and returns how many.
func (sc *Scope) Clear(step *Step) (removed int, err error) {
	err = sc.store.writer.Change(&step.step, func(tx *store.Tx) error {
		snapshot := sc.sync()
		for _, r := range snapshot.Rules {
			if err := tx.Remove(sc.rules.Target(), r.File); err != nil {
				return about(r.Name, err)
			}
		}
		tx.Then(func() { removed = len(snapshot.Rules) })
		return snapshot.Err
	})
	return removed, errors.Join(err, sc.Pin(""))
}
