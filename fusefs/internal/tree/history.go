//go:build linux || darwin

package tree

import (
	"io/fs"
	"path"

	"rulesfs/core/rule"
)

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
	if rule.IsFolder(name) {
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
