package save

import "rulesfs/core/store"

// Remove is the old name of TakeAway.
//
//go:fix inline
func (s *Saves) Remove(step *store.Step, at Place) error { return s.TakeAway(step, at, Removal{}) }

// SetAside is the old name of TakeAway.
//
//go:fix inline
func (s *Saves) SetAside(step *store.Step, at Place, atWork func() bool) error {
	return s.TakeAway(step, at, Removal{SetAside: true, Editing: atWork})
}
