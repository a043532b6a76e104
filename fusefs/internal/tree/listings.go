//go:build linux || darwin

package tree

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"slices"

	"rulesfs/core"
)

// leftOut is left-out/, or a folder in it.
type leftOut struct {
	in   scopeRoot
	name string
}

// A leftOutIndex is the sorted names of one result of LeftOut, so that no lookup of a folder goes through them all.
type leftOutIndex struct {
	rules map[string]core.Rule
	names []string
}

// beneath returns the names in the folder, at every depth.
func (l leftOut) beneath() ([]string, error) {
	rules, err := l.in.scope.LeftOut()
	index := l.in.tree.leftOut.Load()
	if index == nil || reflect.ValueOf(index.rules).UnsafePointer() != reflect.ValueOf(rules).UnsafePointer() {
		index = &leftOutIndex{rules, slices.Sorted(maps.Keys(rules))}
		l.in.tree.leftOut.Store(index)
	}
	if l.name == "." {
		return index.names, err
	}
	first, _ := slices.BinarySearch(index.names, l.name+"/")
	end, _ := slices.BinarySearch(index.names, l.name+string('/'+1))
	return index.names[first:end], err
}

func (l leftOut) stat() (Entry, error) {
	if l.name != "." {
		if names, _ := l.beneath(); len(names) == 0 {
			return Entry{}, fs.ErrNotExist
		}
	}
	return l.in.tree.folderEntry(0o555, l.name == "."), nil
}

func (l leftOut) list() ([]Listed, error) {
	names, err := l.beneath()
	return level(l.name, names, Symlink), err
}

func (l leftOut) child(base string) node {
	name := path.Join(l.name, base)
	if !core.IsRuleName(base) {
		return leftOut{l.in, name}
	}
	rules, _ := l.in.scope.LeftOut()
	r, ok := rules[name]
	if !ok {
		return absent
	}
	target, err := filepath.Rel(filepath.Join(l.in.scope.MountPath(), "left-out", l.name), r.MountPath())
	return fixed{l.in.tree.linkEntry(target), err}
}

// history is history/, or a folder of rules in it.
type history struct {
	in   scopeRoot
	name string
}

func (h history) stat() (Entry, error) {
	if h.name != "." && !h.in.scope.HasHistoryIn(h.name) {
		return Entry{}, fs.ErrNotExist
	}
	return h.in.tree.folderEntry(0o555, h.name == "."), nil
}

func (h history) list() ([]Listed, error) {
	return level(h.name, h.in.scope.HistoryIn(h.name), Directory), nil
}

func (h history) child(base string) node {
	name := path.Join(h.name, base)
	if core.IsFolderName(name) {
		return history{h.in, name}
	}
	return versions{h.in, name}
}

// versions is history/NAME/.
type versions struct {
	in   scopeRoot
	name string
}

func (v versions) stat() (Entry, error) {
	if len(v.in.scope.Versions(v.name)) == 0 {
		return Entry{}, fs.ErrNotExist
	}
	return v.in.tree.folderEntry(0o555, false), nil
}

func (v versions) list() ([]Listed, error) {
	return listed(Generated, v.in.scope.Versions(v.name)...), nil
}

func (v versions) child(name string) node {
	text, info, err := v.in.scope.Version(v.name, name)
	return generated(text, 0o644, info.ModTime, err) // cp copies the mode, and a restored rule must be editable
}
