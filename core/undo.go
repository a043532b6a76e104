package core

import (
	"rulesfs/core/internal/store"
)

// A Step groups the changes that one Undo reverts. The zero Step is ready for use.
// Changing a file for the second time begins the next step by itself.
type Step struct{ step store.Step }

// An Undone is what Undo did about one file.
type Undone struct {
	Path   string
	Action string // a few words, such as "restored"
	Err    error  // why the file was left as it is
}

// Undo reverts the newest step that is not undone yet, whichever process made it.
// It returns nothing if there is none.
func (s *Store) Undo() ([]Undone, error) { return s.UndoSparing() }

// UndoSparing is Undo for a caller that may not change some settings. It refuses a step that changed one.
func (s *Store) UndoSparing(settings ...string) ([]Undone, error) {
	reverted, err := s.writer.Undo(settings...)
	undone := make([]Undone, len(reverted))
	for i, r := range reverted {
		undone[i] = Undone(r)
		if w, isOrder := s.workspaces.OfMovesFile(r.Path); isOrder && r.Err == nil {
			undone[i].Path, undone[i].Action = w.Root, "its own order of the rules is as it was before"
		}
	}
	return undone, err
}
