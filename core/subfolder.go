package core

import (
	"io/fs"
	"path"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// A Folder is the part of a folder of rules that shows in one tier, or in Disabled:
// p1/python/ has the Folder "p1" and the Name "python". The Name "." is the whole rules directory.
type Folder struct {
	Scope *Scope
	Tier  Tier
	Name  string
}

// List returns the sorted names of its rules, at every depth.
func (f Folder) List() (names []string) {
	if shelf, err := f.Tier.shelf(); err == nil {
		for _, name := range f.Scope.rules.desk.List(f.Scope.catalog, shelf, f.Name) {
			names = append(names, string(name))
		}
	}
	return names
}

// HasRules reports whether List would return any, at far less cost.
func (f Folder) HasRules() bool {
	shelf, err := f.Tier.shelf()
	return err == nil && f.Scope.rules.desk.Holds(f.Scope.catalog, shelf, f.Name)
}

// Check fails unless a rule that was put in it would count.
func (f Folder) Check() error {
	if err := rule.CheckFolder(f.Name); err != nil {
		return about(f.Name, err)
	}
	return f.Scope.catalog.AdmitFolder(f.Name)
}

// MoveTo moves its rules as one step. They join those that are there, and replace none.
// If they are all that their real folder holds, that is renamed, so that its other files go along.
func (f Folder) MoveTo(step *store.Step, to Folder) error {
	if err := rule.CheckFolder(f.Name); err != nil {
		return about(f.Name, err)
	}
	if err := to.Check(); err != nil || f == to {
		return err
	}
	var moves []Move
	for _, name := range f.List() {
		m := Move{Rule{f.Scope, f.Tier, name}, Rule{to.Scope, to.Tier, path.Join(to.Name, strings.TrimPrefix(name, f.Name))}}
		if _, missing := m.To.Stat(); missing == nil {
			return message.Is(fs.ErrExist, message.TakenRenameOne.With(disk.Display(m.To.MountPath())))
		}
		moves = append(moves, m)
	}
	batch, err := movesOf(moves)
	if err != nil || len(moves) == 0 {
		return err
	}
	batch.FromFolder, batch.ToFolder = f.Name, to.Name
	return f.Scope.rules.desk.MoveAll(step, batch)
}
