//go:build linux || darwin

package tree

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
)

// leftOut is left-out/.
type leftOut struct{ in scopeRoot }

func (l leftOut) stat() (Entry, error) { return l.in.tree.folderEntry(0o555, true), nil }

func (l leftOut) list() ([]Listed, error) {
	rules, err := l.in.scope.LeftOut()
	return listed(Symlink, slices.Sorted(maps.Keys(rules))...), err
}

func (l leftOut) child(name string) node {
	rules, _ := l.in.scope.LeftOut()
	r, ok := rules[name]
	if !ok {
		return absent
	}
	target, err := filepath.Rel(filepath.Join(l.in.scope.MountPath(), "left-out"), r.MountPath())
	return fixed{l.in.tree.linkEntry(target), err}
}

// history is history/.
type history struct{ in scopeRoot }

func (h history) stat() (Entry, error) { return h.in.tree.folderEntry(0o555, true), nil }

func (h history) list() ([]Listed, error) {
	return listed(Directory, h.in.scope.HistoryNames()...), nil
}

func (h history) child(name string) node { return versions{h.in, name} }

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
