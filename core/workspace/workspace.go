// Package workspace finds the workspace of a directory, and keeps what the user has decided for it.
//
// All that it stores is in the state directory. It looks into other people's directories under a deadline.
package workspace

import (
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// Folder holds the workspaces, in the state directory as in the mount.
const Folder = "workspaces"

const maxStem = 64

// A Workspace is a directory that gets its own prompt. The zero Workspace stands for none.
type Workspace struct {
	Root string // with no symlinks
	Name string
}

// At returns the Workspace that has a root. Its name follows from the path alone, so that
// all processes agree on it with no lock, and with no disk that takes writes.
func At(root string) Workspace {
	stem := rule.Clip(strings.ToValidUTF8(strings.TrimLeft(filepath.Base(root), ". "), "_"), maxStem)
	return Workspace{root, strings.TrimLeft(stem+"-", "-") + disk.Digest(root)[:8]}
}

// Key returns the workspace's folder in the state directory.
func (w Workspace) Key() string { return Folder + "/" + w.Name }
