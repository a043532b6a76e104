//go:build linux || darwin

// Package fusefs presents a rules directory as a filesystem.
//
// What each path is, and what a change to it means, is decided in internal/tree. The nodes here only turn
// the kernel's calls into paths, and errors into errnos. They hold no lock over a call to the tree.
//
// Names that can change have no entry timeout, so every path lookup reaches the tree, which is always current.
// Each version of a generated file is a new inode, found by the next lookup, so an open reader keeps one whole
// version and a size that matches it. Nothing is pushed to the kernel, since notifications deadlock inside handlers.
//
// Calls ignore cancellation: any signal to the caller cancels, and a save must not stop half way for that.
package fusefs

import (
	"context"
	"errors"
	"log"
	"os"
	"path"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
	lru "github.com/hashicorp/golang-lru/v2"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/fusefs/internal/tree"
)

// A Server serves one mount.
type Server struct {
	fuse   *fuse.Server
	dir    string
	rules  *core.Rules
	tree   *tree.Tree
	root   *dir
	log    *log.Logger
	owner  fuse.Owner
	device atomic.Uint64
	texts  *lru.Cache[*generated, string] // of the versions that were looked up last
	events events
}

// Mount serves rules, which must be opened with Watch, at mountpoint until it is unmounted. The mount's source
// is the rules directory, and its type is fuse.rulesfs. Each refused call is logged with its cause, which
// an errno is too small to carry.
func Mount(rules *core.Rules, mountpoint string, logger *log.Logger) (*Server, error) {
	mountpoint, err := filepath.Abs(mountpoint)
	if err == nil {
		err = rules.SetMountpoint(disk.Resolve(mountpoint))
	}
	if err != nil {
		return nil, err
	}
	s := &Server{
		dir: mountpoint, rules: rules, tree: tree.New(rules), log: logger,
		owner:  fuse.Owner{Uid: uint32(os.Getuid()), Gid: uint32(os.Getgid())},
		events: events{announced: map[*dir]fileTypesByName{}},
	}
	s.texts, _ = lru.New[*generated, string](64)
	s.root = &dir{node: node{server: s}}
	s.root.watch(".")
	s.fuse, err = fs.Mount(mountpoint, s.root, &fs.Options{
		MountOptions: fuse.MountOptions{
			FsName:             rules.Dir(),
			Name:               "rulesfs",
			DirectMount:        os.Geteuid() == 0,
			DisableXAttrs:      true,                    // any other answer makes sed -i and cp -a complain
			DisableReadDirPlus: true,                    // its entries would expire before use
			DisableSplice:      true,                    // every read is served from memory
			ExtraCapabilities:  fuse.CAP_ATOMIC_O_TRUNC, // so that a truncation belongs to the open that asks for it
			Logger:             logger,
		},
		RootStableAttr:    &fs.StableAttr{Ino: 1},
		FirstAutomaticIno: 2,
		NullPermissions:   true,
		Logger:            logger,
	})
	if err != nil {
		return nil, err
	}
	s.device.Store(tree.DeviceOf(mountpoint))
	return s, nil
}

// Wait returns when the mount is gone and its last file is closed.
func (s *Server) Wait() { s.fuse.Wait() }

// forever is the timeout of what cannot change.
const forever = 24 * time.Hour

// A node is an inode that stands for a path in the tree.
type node struct {
	fs.Inode
	server *Server
}

// path is false for a node whose name was removed or given to another.
func (n *node) path() (string, bool) {
	whole := "."
	for at := &n.Inode; at != &n.server.root.Inode; {
		name, parent := at.Parent()
		if parent == nil {
			return "", false
		}
		whole, at = path.Join(name, whole), parent
	}
	return whole, true
}

// stat describes what is at the node's path now.
func (n *node) stat(ctx context.Context) (tree.Entry, error) {
	if path, attached := n.path(); attached {
		return n.server.tree.Stat(callerOf(ctx), path)
	}
	return tree.Entry{}, errDetached
}

var errDetached = errors.New("it has no name left")

// Setattr changes nothing and succeeds, since rsync, tar and cp -a set times on folders and links.
//
// go-fuse leaves the inode number out of this answer alone, and the kernel would keep the 0.
// The tree could then no longer tell that a writer has the file, and would end its save.
func (n *node) Setattr(ctx context.Context, f fs.FileHandle, _ *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	out.Ino = n.StableAttr().Ino
	return n.Operations().(fs.NodeGetattrer).Getattr(ctx, f, out)
}

func callerOf(ctx context.Context) tree.Thread {
	if caller, ok := fuse.FromContext(ctx); ok {
		return tree.Thread(caller.Pid)
	}
	return 0
}

var fileTypes = [...]uint32{
	tree.Editable: syscall.S_IFREG, tree.Generated: syscall.S_IFREG,
	tree.Directory: syscall.S_IFDIR, tree.Symlink: syscall.S_IFLNK,
}

// fill turns an Entry into the kernel's form.
func (s *Server) fill(out *fuse.Attr, e tree.Entry) {
	out.Mode, out.Size, out.Nlink, out.Owner = fileTypes[e.Kind]|uint32(e.Mode.Perm()), uint64(e.Size), 1, s.owner
	out.SetTimes(&e.ModTime, &e.ModTime, &e.ModTime)
}
