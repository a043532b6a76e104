package core

import (
	"io/fs"
	"path/filepath"
	"slices"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/rule"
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
func (s *Store) Undo() ([]Undone, error) {
	reverted, err := s.writer.Undo()
	undone := make([]Undone, len(reverted))
	for i, r := range reverted {
		undone[i] = Undone(r)
	}
	return undone, err
}

// HistoryNames lists the rules that have earlier versions.
func (sc *Scope) HistoryNames() []string {
	sc.sync()
	sc.store.chores.wait()
	return slices.DeleteFunc(sc.store.writer.History.Names(sc.rules.Key), func(name string) bool { return !rule.IsName(name) })
}

// Versions lists the earlier versions of a rule, oldest first.
func (sc *Scope) Versions(name string) []string {
	if !rule.IsName(name) {
		return nil
	}
	for _, file := range rule.Name(name).Files() {
		sc.rules.Check(file)
	}
	sc.store.chores.wait()
	return sc.store.writer.History.Versions(sc.rules.Key, name)
}

// Version returns one of a rule's Versions, and when it was replaced.
func (sc *Scope) Version(name, version string) (string, Info, error) {
	if !rule.IsName(name) || !rule.IsName(version) {
		return "", Info{}, fs.ErrNotExist
	}
	f := disk.Read(sc.store.writer.History.Path(sc.rules.Key, name, version), nil)
	if f == nil {
		return "", Info{}, fs.ErrNotExist
	}
	return f.Data, Info{int64(len(f.Data)), f.Mode, f.ModTime}, about(filepath.Join(name, version), f.Err)
}
