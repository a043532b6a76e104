package core

import "rulesfs/core/disk"

// Find returns the one rule that a name stands for. Every operation takes names in these forms:
//
//	python/django.md      its name
//	p3/python/django.md   its path in the mount
//	django.md, django     the last part of its name, with or without the ending, if no other rule has it
//	global:django.md      its name in one kind of scope
//
// Move and Remove also take a folder, as python, python/ or p3/python.
func (rs *Rules) Find(target Target, name string) (Rule, error) {
	x, err := rs.index(target)
	if err != nil {
		return Rule{}, err
	}
	found, err := x.one(name)
	return found.Rule, err
}

// Names returns a name for each of the target's rules, and if asked for, each folder.
func (rs *Rules) Names(target Target, withFolders bool) ([]string, error) {
	x, err := rs.index(target)
	if err != nil {
		return nil, err
	}
	return x.completions(withFolders), nil
}

func (rs *Rules) index(target Target) (*nameIndex, error) {
	scope, entries, err := rs.entries(target)
	if err != nil {
		return nil, err
	}
	return rs.indexOf(scope, entries), nil
}

// entries returns the target's scope and its rules. A workspace has all that apply there.
func (rs *Rules) entries(target Target) (scope *Scope, entries []named, err error) {
	if scope, err = rs.scopeOf(target); err != nil {
		return nil, nil, err
	}
	if target.For != "" {
		status, err := scope.Status(View{})
		return scope, entriesOf(status), err
	}
	for _, shelf := range Tiers() {
		for _, name := range scope.List(shelf) {
			entries = append(entries, named{Rule{Scope: scope, Tier: shelf, Name: name}, shelf, scope.Kind()})
		}
	}
	return scope, entries, nil
}

func (rs *Rules) indexOf(scope *Scope, entries []named) *nameIndex {
	x := newIndex(entries)
	x.place, x.roots = disk.Display(scope.Dir()), []string{scope.Dir(), rs.Mountpoint()}
	if root := scope.Root(); root != "" {
		x.place = disk.Display(root)
	}
	x.scope, x.withheld = scope, map[string]Folder{}
	for _, folder := range scope.Withheld() {
		x.withheld[folder] = Folder{Scope: scope, Name: folder}
	}
	return x
}
