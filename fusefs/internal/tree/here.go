//go:build linux || darwin

package tree

import (
	"io/fs"
	"slices"
	"syscall"
)

// Where here leads a caller who is in no workspace, and one who cannot be seen into. Neither is listed.
const noWorkspace, unknownWorkspace = "workspaces/none", "workspaces/unknown"

var errNoWorkspace = refusal(syscall.EROFS,
	"outside a workspace, here/ only shows the global rules; change those at the top of the mount, or cd to a workspace")

// here is the link to the workspace of a caller's working directory.
type here struct {
	tree   *Tree
	caller Thread
}

// pathWalkers make a path by entering each folder in turn, so they have left the user's when they meet the link.
var pathWalkers = []string{"mkdir", "install"}

func (h here) stat() (Entry, error) {
	entry := h.tree.linkEntry(h.target())
	entry.Lasting, entry.Varies = true, true
	return entry, nil
}

func (h here) target() string {
	dir := h.caller.workDir()
	if dir == "" {
		return unknownWorkspace
	}
	scope, global := h.tree.rules.Workspace(dir), h.tree.rules.Global()
	if scope == global && slices.Contains(pathWalkers, h.caller.status().program) {
		scope = h.tree.rules.Workspace(h.caller.startDir())
	}
	if scope == global {
		return noWorkspace
	}
	return scope.MountPath()
}

// A readOnly shows a node of the global scope, and takes no change. It hides scratch, whose links may lead anywhere.
type readOnly struct{ of node }

func (r readOnly) stat() (Entry, error) {
	entry, err := r.of.stat()
	entry.Mode &^= 0o222
	return entry, err
}

func (r readOnly) list() ([]Listed, error) {
	in, ok := r.of.(directory)
	if !ok {
		return nil, fs.ErrNotExist
	}
	all, err := in.list()
	return slices.DeleteFunc(all, func(l Listed) bool { return l.Kind != Generated && !exists(r.child(l.Name)) }), err
}

func (r readOnly) child(name string) node {
	if in, ok := r.of.(directory); ok {
		inner := folderOrScratch(in.child(name))
		if _, hidden := inner.(scratch); !hidden {
			return readOnly{inner}
		}
	}
	return readOnly{absent}
}
