//go:build linux || darwin

package tree

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core"
)

// leftOut is left-out/, or a folder in it.
type leftOut struct {
	in   scopeRoot
	name string
}

// holds reports whether a name lies in the folder, at any depth.
func (l leftOut) holds(name string) bool {
	rest, ok := strings.CutPrefix(name, l.name)
	return l.name == "." || ok && strings.HasPrefix(rest, "/")
}

func (l leftOut) stat() (Entry, error) {
	if l.name == "." {
		return l.in.tree.folderEntry(0o555, true), nil
	}
	rules, _ := l.in.scope.LeftOut()
	for name := range rules {
		if l.holds(name) {
			return l.in.tree.folderEntry(0o555, false), nil
		}
	}
	return Entry{}, fs.ErrNotExist
}

func (l leftOut) list() ([]Listed, error) {
	rules, err := l.in.scope.LeftOut()
	var names []string
	for name := range rules {
		if l.holds(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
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
