//go:build linux || darwin

package tree

import (
	"io/fs"
	"path"
	"path/filepath"

	"rulesfs/core/rule"
)

// leftOut is left-out/, or a folder in it.
type leftOut struct {
	in   scopeRoot
	name string
}

func (l leftOut) stat() (Entry, error) {
	if l.name != "." {
		if names, _ := l.in.scope.LeftOutIn(l.name); len(names) == 0 {
			return Entry{}, fs.ErrNotExist
		}
	}
	return l.in.tree.folderEntry(0o555, l.name == "."), nil
}

func (l leftOut) list() ([]Listed, error) {
	names, err := l.in.scope.LeftOutIn(l.name)
	return level(l.name, names, Symlink), err
}

func (l leftOut) child(base string) node {
	name := path.Join(l.name, base)
	if !rule.IsName(base) {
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
