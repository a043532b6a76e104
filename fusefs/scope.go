//go:build linux || darwin

package fusefs

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

const (
	renderedName = "rendered.md"
	statusName   = "status.md"
	jsonName     = "status.json"
)

// A scopeDir is the mount's root, a project or a session. It is a folder with fixed entries on top.
type scopeDir struct {
	folder
	fixed     map[string]func() node
	announced core.Prompt // used by Follow alone
	listed    atomic.Bool
}

func newScopeDir(fsys *filesystem, scope *core.Scope) *scopeDir {
	d := &scopeDir{}
	d.fsys, d.contents, d.mode, d.scope, d.admits = fsys, d, 0o755, scope, admitDotNames
	d.fixed = map[string]func() node{
		"left-out": func() node { return newListing(fsys, true, leftOut{scope}) },
		"history":  func() node { return newListing(fsys, true, historyNames{scope}) },
	}
	for _, name := range core.Folders() {
		d.fixed[string(name)] = func() node { return d.fixedFolder(string(name), ruleShelf{scope, name}) }
	}
	switch {
	case scope == fsys.store.Global():
		d.shelf = pausedShelf(fsys.store)
		d.fixed["settings"] = func() node { return d.fixedFolder("settings", settingsShelf(fsys.store)) }
		d.fixed["projects"] = func() node { return newListing(fsys, true, projects{fsys.store}) }
		d.fixed["sessions"] = func() node { return newSessionsDir(fsys) }
	case strings.HasPrefix(scope.MountPath(), "sessions/"):
		d.shelf = sessionShelf(scope)
	}
	return d
}

func (d *scopeDir) fixedFolder(name string, holds shelf) *folder {
	f := d.subfolder(name, 0o755)
	f.lasting, f.shelf, f.admits = true, holds, admitBesideShelf
	return f
}

func (d *scopeDir) list() ([]fuse.DirEntry, error) {
	d.listed.Store(true)
	entries, err := d.folder.list()
	entries = slices.DeleteFunc(entries, func(e fuse.DirEntry) bool { return d.fixed[e.Name] != nil })
	return slices.Concat(
		entriesOf(syscall.S_IFREG, renderedName, statusName, jsonName),
		entriesOf(syscall.S_IFDIR, slices.Sorted(maps.Keys(d.fixed))...),
		entries,
	), err
}

func (d *scopeDir) find(ctx context.Context, name string) (node, error) {
	if view, ok := viewOf(name); ok {
		prompt, err := d.scope.Prompt(view)
		return d.version(name, prompt.Text, core.Info{Mode: 0o444, ModTime: prompt.ModTime}), err
	}
	if name == statusName || name == jsonName {
		return d.status(name)
	}
	if build := d.fixed[name]; build != nil {
		if known, ok := childAs[node](&d.dir, name); ok {
			return known, nil
		}
		return build(), nil
	}
	return d.folder.find(ctx, name)
}

func (d *scopeDir) status(name string) (node, error) {
	status, err := d.scope.Status(core.View{})
	if err != nil {
		return nil, err
	}
	format := status.Markdown
	if name == jsonName {
		format = status.JSON
	}
	return d.version(name, format(), core.Info{Mode: 0o444, ModTime: time.Now()}), nil
}

// viewOf reads rendered.md, and the unlisted rendered.SIZE.md.
func viewOf(name string) (core.View, bool) {
	if name == renderedName {
		return core.View{}, true
	}
	rest, hasPrefix := strings.CutPrefix(name, "rendered.")
	size, hasSuffix := strings.CutSuffix(rest, ".md")
	return core.View{Budget: size}, hasPrefix && hasSuffix && core.CheckSetting("budget", size) == nil
}
