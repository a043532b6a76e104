//go:build linux || darwin

package fusefs

import (
	"context"
	"path"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/fusefs/internal/proc"
	"rulesfs/fusefs/internal/tree"
)

// forever is the timeout of what cannot change.
const forever = 24 * time.Hour

// A node is an inode that stands for a path in the tree.
type node struct {
	fs.Inode
	fsys *filesystem
}

// path is false for a node whose name was removed or given to another.
func (n *node) path() (string, bool) {
	whole := "."
	for at := &n.Inode; at != n.fsys.root; {
		name, parent := at.Parent()
		if parent == nil {
			return "", false
		}
		whole, at = path.Join(name, whole), parent
	}
	return whole, true
}

func (n *node) answer(call string, err error) syscall.Errno {
	return n.fsys.answer(call, &n.Inode, "", err)
}

// afterSetattr answers a Setattr. go-fuse leaves the inode number out of that answer alone, and the kernel
// would keep the 0: package proc could then no longer tell that a writer has the file, and would end its save.
func (n *node) afterSetattr(ctx context.Context, f fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	out.Ino = n.StableAttr().Ino
	return n.Operations().(fs.NodeGetattrer).Getattr(ctx, f, out)
}

func callerOf(ctx context.Context) proc.Thread {
	if caller, ok := fuse.FromContext(ctx); ok {
		return proc.Thread(caller.Pid)
	}
	return 0
}

var fileTypes = [...]uint32{tree.Editable: syscall.S_IFREG, tree.Generated: syscall.S_IFREG, tree.Directory: syscall.S_IFDIR, tree.Symlink: syscall.S_IFLNK}

// fill turns an Entry into the kernel's form.
func (fsys *filesystem) fill(out *fuse.Attr, e tree.Entry) {
	out.Mode, out.Size, out.Nlink, out.Owner = fileTypes[e.Kind]|uint32(e.Mode.Perm()), uint64(e.Size), 1, fsys.owner
	out.SetTimes(&e.ModTime, &e.ModTime, &e.ModTime)
}

// nodeFor returns the node for an Entry. That is the one that the kernel knows by its name, if it will do, which keeps its inode number.
func (fsys *filesystem) nodeFor(e tree.Entry, known *fs.Inode) (fs.InodeEmbedder, tree.Entry) {
	var current fs.InodeEmbedder
	if known != nil {
		current = known.Operations()
	}
	switch e.Kind {
	case tree.Directory:
		if _, ok := current.(*dir); !ok {
			current = &dir{node: node{fsys: fsys}}
		}
	case tree.Editable:
		if _, ok := current.(*file); !ok {
			current = &file{node: node{fsys: fsys}}
		}
		current.(*file).last.Store(&e)
	case tree.Symlink:
		if same, ok := current.(*symlink); !ok || !e.Varies && same.entry.Text != e.Text {
			current = &symlink{node{fsys: fsys}, e}
		}
	case tree.Generated:
		same, ok := current.(*constant)
		if !ok || !same.is(e.Text) {
			if ok && fsys.herald.Load() != 0 {
				fsys.windows.owe(same, true)
			}
			same = newConstant(fsys, e)
		}
		same.keep(e.Text)
		return same, same.entry
	}
	return current, e
}
