package core

import (
	"io/fs"
	"path"
	"strings"

	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/message"
)

// A Subfolder is the part of a folder of rules that shows in one tier, or in Disabled:
// p1/python/ has the Folder "p1" and the Name "python". The Name "." is the whole rules directory.
type Subfolder struct {
	Scope  *Scope
	Folder Folder
	Name   string
}

// IsFolderName reports whether rules may lie in a folder of this name, such as "python/django".
func IsFolderName(name string) bool { return rule.IsFolder(name) }

// List returns the sorted names of its rules, at every depth.
func (f Subfolder) List() (names []string) {
	if shelf, err := f.Folder.shelf(); err == nil {
		for _, name := range f.Scope.store.desk.List(f.Scope.rules, shelf, f.Name) {
			names = append(names, string(name))
		}
	}
	return names
}

// HasRules reports whether List would return any, at far less cost.
func (f Subfolder) HasRules() bool {
	shelf, err := f.Folder.shelf()
	return err == nil && f.Scope.store.desk.Holds(f.Scope.rules, shelf, f.Name)
}

// Check fails unless a rule that was put in it would count.
func (f Subfolder) Check() error {
	if err := rule.CheckFolder(f.Name); err != nil {
		return about(f.Name, err)
	}
	return f.Scope.rules.AdmitFolder(f.Name)
}

// MoveTo moves its rules as one step. They join those that are there, and replace none.
// If they are all that their real folder holds, that is renamed, so that its other files go along.
func (f Subfolder) MoveTo(step *Step, to Subfolder) error {
	if err := rule.CheckFolder(f.Name); err != nil {
		return about(f.Name, err)
	}
	if err := to.Check(); err != nil || f == to {
		return err
	}
	var moves []Move
	for _, name := range f.List() {
		m := Move{Rule{f.Scope, f.Folder, name}, Rule{to.Scope, to.Folder, path.Join(to.Name, strings.TrimPrefix(name, f.Name))}}
		if _, missing := m.To.Stat(); missing == nil {
			return fault.New(fs.ErrExist, message.TakenRenameOne.With(DisplayPath(m.To.MountPath())))
		}
		moves = append(moves, m)
	}
	batch, err := batchOf(moves)
	if err != nil || len(moves) == 0 {
		return err
	}
	batch.FromFolder, batch.ToFolder = f.Name, to.Name
	return f.Scope.store.desk.MoveAll(&step.step, batch)
}
