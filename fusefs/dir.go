//go:build linux || darwin

package fusefs

import (
	"context"
	iofs "io/fs"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// forever is the timeout of what cannot change.
const forever = 24 * time.Hour

// A node is anything that a lookup can find.
type node interface {
	fs.InodeEmbedder
	// describe fills in the file type, the attributes, and how long the kernel may keep them.
	describe(out *fuse.EntryOut)
}

// contents is what a directory holds.
type contents interface {
	list() ([]fuse.DirEntry, error)
	find(ctx context.Context, name string) (node, error)
}

// A dir is a directory that refuses every change. Those that take some embed it.
// It answers each call, because go-fuse lets an unlink or rmdir that has no method succeed.
type dir struct {
	fs.Inode
	fsys     *filesystem
	contents contents
	mode     iofs.FileMode
	lasting  bool // its name is always there
}

var _ interface {
	fs.NodeLookuper
	fs.NodeReaddirer
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeStatfser
	fs.NodeFsyncer
	changeable
} = (*dir)(nil)

type changeable interface {
	fs.NodeCreater
	fs.NodeMkdirer
	fs.NodeSymlinker
	fs.NodeLinker
	fs.NodeUnlinker
	fs.NodeRmdirer
	fs.NodeRenamer
}

func (d *dir) Lookup(ctx context.Context, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	child, err := d.contents.find(ctx, name)
	return d.enter(ctx, "lookup", name, child, err, out)
}

// enter answers a call that finds or makes a node.
func (d *dir) enter(ctx context.Context, call, name string, child node, err error, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if err != nil {
		return nil, d.answer(call, name, err)
	}
	child.describe(out)
	return d.NewInode(ctx, child, fs.StableAttr{Mode: out.Mode}), 0
}

func (d *dir) answer(call, name string, err error) syscall.Errno {
	return d.fsys.answer(call, &d.Inode, name, err)
}

// childAs returns the node that the kernel knows by this name, if it has type T.
// Handing it out again keeps its inode number.
func childAs[T any](d *dir, name string) (child T, ok bool) {
	if inode := d.GetChild(name); inode != nil {
		child, ok = inode.Operations().(T)
	}
	return child, ok
}

func (d *dir) Readdir(context.Context) (fs.DirStream, syscall.Errno) {
	entries, err := d.contents.list()
	dots := entriesOf(syscall.S_IFDIR, ".", "..")
	return fs.NewListDirStream(append(dots, entries...)), d.answer("list", "", err)
}

func entriesOf(fileType uint32, names ...string) []fuse.DirEntry {
	entries := make([]fuse.DirEntry, len(names))
	for i, name := range names {
		entries[i] = fuse.DirEntry{Name: name, Mode: fileType}
	}
	return entries
}

func (d *dir) describe(out *fuse.EntryOut) {
	d.fsys.fill(&out.Attr, core.Info{Mode: d.mode, ModTime: time.Unix(0, d.fsys.changed.Load())})
	out.Mode |= syscall.S_IFDIR
	if d.lasting {
		out.SetEntryTimeout(forever)
	}
}

// getattr answers GETATTR for any node.
func getattr(n node, out *fuse.AttrOut) syscall.Errno {
	var entry fuse.EntryOut
	n.describe(&entry)
	out.Attr = entry.Attr
	out.SetTimeout(entry.AttrTimeout())
	return 0
}

func (d *dir) Getattr(_ context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	return getattr(d, out)
}

// Setattr changes nothing and succeeds, since rsync, tar and cp -a set times and modes on folders.
func (d *dir) Setattr(_ context.Context, _ fs.FileHandle, _ *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	return getattr(d, out)
}

// Fsync has nothing to do: a rule's new name is durable before it is answered, and scratch need not be.
func (d *dir) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

// Statfs never fails, because it is how a live mount is told from a dead one.
func (d *dir) Statfs(_ context.Context, out *fuse.StatfsOut) syscall.Errno {
	var st syscall.Statfs_t
	dir := core.ResolvePath(d.fsys.store.Dir())
	if !core.Within(d.fsys.store.Mountpoint(), dir) && syscall.Statfs(dir, &st) == nil {
		out.FromStatfsT(&st)
	}
	out.NameLen = 255
	return 0
}

// refuse counts as part of the caller's burst, so that `rm -rf` stays one step while it fails its way through history/.
func (d *dir) refuse(ctx context.Context, call, name string) syscall.Errno {
	return d.answer(call, name, d.fsys.change(ctx, func(process, *core.Step) error { return errFixed }))
}

func (d *dir) Create(ctx context.Context, name string, _, _ uint32, _ *fuse.EntryOut) (*fs.Inode, fs.FileHandle, uint32, syscall.Errno) {
	return nil, nil, 0, d.refuse(ctx, "create", name)
}

func (d *dir) Mkdir(ctx context.Context, name string, _ uint32, _ *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	return nil, d.refuse(ctx, "mkdir", name)
}

func (d *dir) Symlink(ctx context.Context, _, name string, _ *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	return nil, d.refuse(ctx, "symlink", name)
}

func (d *dir) Link(ctx context.Context, _ fs.InodeEmbedder, name string, _ *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	return nil, d.refuse(ctx, "link", name)
}

func (d *dir) Unlink(ctx context.Context, name string) syscall.Errno {
	return d.refuse(ctx, "remove", name)
}
func (d *dir) Rmdir(ctx context.Context, name string) syscall.Errno {
	return d.refuse(ctx, "rmdir", name)
}

func (d *dir) Rename(ctx context.Context, name string, _ fs.InodeEmbedder, _ string, _ uint32) syscall.Errno {
	return d.refuse(ctx, "rename", name)
}
