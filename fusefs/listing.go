//go:build linux || darwin

package fusefs

import (
	"context"
	iofs "io/fs"
	"maps"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// A catalog is the contents of a read-only directory, as core has them.
type catalog interface {
	list() ([]fuse.DirEntry, error)
	find(in *dir, name string) (node, error)
}

// A listing is a directory that shows a catalog.
type listing struct {
	dir
	catalog catalog
}

func newListing(fsys *filesystem, lasting bool, c catalog) *listing {
	l := &listing{catalog: c}
	l.fsys, l.contents, l.mode, l.lasting = fsys, l, 0o555, lasting
	return l
}

func (l *listing) list() ([]fuse.DirEntry, error) { return l.catalog.list() }

func (l *listing) find(_ context.Context, name string) (node, error) {
	return l.catalog.find(&l.dir, name)
}

// leftOut is left-out/.
type leftOut struct{ scope *core.Scope }

func (c leftOut) list() ([]fuse.DirEntry, error) {
	rules, err := c.scope.LeftOut()
	return entriesOf(syscall.S_IFLNK, slices.Sorted(maps.Keys(rules))...), err
}

func (c leftOut) find(in *dir, name string) (node, error) {
	rules, _ := c.scope.LeftOut()
	r, ok := rules[name]
	if !ok {
		return nil, iofs.ErrNotExist
	}
	target, err := filepath.Rel(filepath.Join(c.scope.MountPath(), "left-out"), r.MountPath())
	return in.symlinkTo(name, target), err
}

// historyNames is history/.
type historyNames struct{ scope *core.Scope }

func (c historyNames) list() ([]fuse.DirEntry, error) {
	return entriesOf(syscall.S_IFDIR, c.scope.HistoryNames()...), nil
}

func (c historyNames) find(in *dir, name string) (node, error) {
	if known, ok := childAs[node](in, name); ok {
		return known, nil // a name's newest version is never dropped
	}
	if len(c.scope.Versions(name)) == 0 {
		return nil, iofs.ErrNotExist
	}
	return newListing(in.fsys, false, versions{c.scope, name}), nil
}

// versions is history/NAME/.
type versions struct {
	scope *core.Scope
	name  string
}

func (c versions) list() ([]fuse.DirEntry, error) {
	return entriesOf(syscall.S_IFREG, c.scope.Versions(c.name)...), nil
}

func (c versions) find(in *dir, name string) (node, error) {
	text, info, err := c.scope.Version(c.name, name)
	info.Mode = 0o644 // cp copies the mode, and a restored rule must be editable
	return in.version(name, text, info), err
}

// projects is projects/.
type projects struct{ store *core.Store }

func (c projects) list() ([]fuse.DirEntry, error) {
	var names []string
	for _, p := range c.store.Projects() {
		names = append(names, p.Name)
	}
	return entriesOf(syscall.S_IFDIR, names...), nil
}

func (c projects) find(in *dir, name string) (node, error) {
	for _, p := range c.store.Projects() {
		if p.Name == name {
			scope, err := c.store.ProjectScope(p.Root)
			if err != nil {
				return nil, err
			}
			return in.scopeDir(name, scope), nil
		}
	}
	return nil, iofs.ErrNotExist
}

func (d *dir) scopeDir(name string, scope *core.Scope) *scopeDir {
	if known, ok := childAs[*scopeDir](d, name); ok && known.scope == scope {
		return known
	}
	return newScopeDir(d.fsys, scope)
}
