package ops

import (
	"strings"

	"rulesfs/core"
)

// Find returns the one rule that a name stands for. Every operation takes names in these forms:
//
//	python/django.md      its name
//	p3/python/django.md   its path in the mount
//	django.md, django     the last part of its name, with or without the ending, if no other rule has it
//	global:django.md      its name in one kind of scope
//
// Move and Remove also take a folder, as python, python/ or p3/python.
func (r *Rules) Find(target Target, name string) (core.Rule, error) {
	x, err := r.index(target)
	if err != nil {
		return core.Rule{}, err
	}
	found, err := x.one(name)
	return found.Rule, err
}

// Names returns a name for each of the target's rules, and if asked for, each folder.
func (r *Rules) Names(target Target, withFolders bool) ([]string, error) {
	x, err := r.index(target)
	if err != nil {
		return nil, err
	}
	return x.completions(withFolders), nil
}

func (r *Rules) index(target Target) (*index, error) {
	scope, entries, err := r.entries(target)
	if err != nil {
		return nil, err
	}
	return r.indexOf(scope, entries), nil
}

// entries returns the target's scope and its rules. A workspace has all that apply there.
func (r *Rules) entries(target Target) (scope *core.Scope, entries []entry, err error) {
	if scope, err = r.scope(target); err != nil {
		return nil, nil, err
	}
	if target.For != "" {
		status, err := scope.Status(core.View{})
		return scope, entriesOf(status), err
	}
	for _, shelf := range core.Folders() {
		for _, name := range scope.List(shelf) {
			entries = append(entries, entry{core.Rule{Scope: scope, Folder: shelf, Name: name}, shelf, kindOf(scope)})
		}
	}
	return scope, entries, nil
}

func (r *Rules) indexOf(scope *core.Scope, entries []entry) *index {
	x := newIndex(entries)
	x.place, x.roots = core.DisplayPath(scope.Dir()), []string{scope.Dir(), r.store.Mountpoint()}
	if root := scope.Root(); root != "" {
		x.place = core.DisplayPath(root)
	}
	x.scope, x.withheld = scope, map[string]core.Subfolder{}
	for _, folder := range scope.Withheld() {
		x.withheld[folder] = core.Subfolder{Scope: scope, Name: folder}
	}
	return x
}

// kindOf returns a scope's kind, as status gives it.
func kindOf(scope *core.Scope) string {
	kind, _, _ := strings.Cut(scope.MountPath(), "s/")
	if kind == "." {
		return "global"
	}
	return kind
}
