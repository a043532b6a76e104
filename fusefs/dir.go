//go:build linux || darwin

package fusefs

import (
	"context"
	"fmt"
	iofs "io/fs"
	"path"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/fusefs/internal/tree"
)

// A dir is any directory. It answers each call, because go-fuse lets an unlink or rmdir that has no method succeed.
type dir struct {
	node
	versions versionNumbers
}

// at makes a call on a name in the directory.
func (d *dir) at(call, name string, f func(path string) error) syscall.Errno {
	own, attached := d.path()
	if !attached {
		return syscall.ENOENT
	}
	return d.answerAt(call, name, f(path.Join(own, name)))
}

// child returns the inode for an Entry. That is the known one if it will do, which keeps its number.
func (d *dir) child(ctx context.Context, at string, e tree.Entry, known *fs.Inode, out *fuse.EntryOut) *fs.Inode {
	var current fs.InodeEmbedder
	if known != nil {
		current = known.Operations()
	}
	s, id := d.server, fs.StableAttr{Mode: fileTypes[e.Kind]}
	if e.Lasting {
		out.SetEntryTimeout(forever)
	}
	switch e.Kind {
	case tree.Directory:
		if _, ok := current.(*dir); !ok {
			folder := &dir{node: node{server: s}}
			if current = folder; e.OfRules {
				folder.watch(at)
			}
		}
	case tree.Editable:
		if _, ok := current.(*file); !ok {
			current = &file{node: node{server: s}}
		}
		current.(*file).last.Store(&e)
	case tree.Symlink:
		if same, ok := current.(*symlink); !ok || !e.Varies && same.entry.Text != e.Text {
			current = &symlink{node{server: s}, e}
		}
	case tree.Generated:
		version, ok := current.(*generated)
		if !ok || !version.is(e.Text) {
			s.events.noteReplaced(version)
			version = newGenerated(s, e)
			id.Ino = d.versions.of(path.Base(at), version.digest)
		}
		s.texts.Add(version, e.Text) // for the open that follows
		current, e = version, version.entry
		out.SetAttrTimeout(forever)
	}
	s.fill(&out.Attr, e)
	return d.NewInode(ctx, current, id)
}

func (d *dir) Lookup(ctx context.Context, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.differsForNotifier(name) && d.server.isNotifier(ctx) {
		return d.notifierLookup(ctx, name, out)
	}
	return d.lookup(ctx, name, out)
}

func (d *dir) lookup(ctx context.Context, name string, out *fuse.EntryOut) (found *fs.Inode, errno syscall.Errno) {
	errno = d.at("lookup", name, func(path string) error {
		entry, err := d.server.tree.Lookup(callerOf(ctx), path)
		if err == nil {
			found = d.child(ctx, path, entry, d.GetChild(name), out)
		}
		return err
	})
	return found, errno
}

// add is at for a call that makes something, which is then looked up.
func (d *dir) add(ctx context.Context, call, name string, out *fuse.EntryOut, f func(path string) error) (
	made *fs.Inode, errno syscall.Errno,
) {
	errno = d.at(call, name, func(path string) error {
		if err := f(path); err != nil {
			return err
		}
		entry, err := d.server.tree.Stat(callerOf(ctx), path)
		if err == nil {
			made = d.child(ctx, path, entry, nil, out)
			d.announced(name, made.Mode())
		}
		return err
	})
	return made, errno
}

// remove is at for a call that takes a name away.
func (d *dir) remove(ctx context.Context, call, name string, f func(tree.Thread, string) error) syscall.Errno {
	if d.server.isNotifier(ctx) {
		return d.notifierRemove(ctx, name)
	}
	errno := d.at(call, name, func(path string) error { return f(callerOf(ctx), path) })
	if errno == 0 {
		d.announced(name, 0)
	}
	return errno
}

func (d *dir) Readdir(context.Context) (fs.DirStream, syscall.Errno) {
	entries := []fuse.DirEntry{{Name: ".", Mode: syscall.S_IFDIR}, {Name: "..", Mode: syscall.S_IFDIR}}
	errno := d.at("list", "", func(path string) error {
		d.server.tree.NoteListing(path)
		names, err := d.server.tree.List(path)
		if err == nil {
			d.server.events.watch(d, names, false)
		}
		for _, name := range names {
			entries = append(entries, fuse.DirEntry{Name: name.Name, Mode: fileTypes[name.Kind]})
		}
		return err
	})
	return fs.NewListDirStream(entries), errno
}

// Getattr succeeds for a directory that is gone, as it does on a disk.
func (d *dir) Getattr(ctx context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	entry, err := d.stat(ctx)
	if err != nil || entry.Kind != tree.Directory {
		entry = tree.Entry{Kind: tree.Directory, Info: core.Info{Mode: 0o755}}
	}
	d.server.fill(&out.Attr, entry)
	return 0
}

func (d *dir) Setattr(ctx context.Context, f fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	path, attached := d.path()
	if mode, ok := in.GetMode(); ok && attached {
		if err := d.server.tree.SetFolderMode(path, iofs.FileMode(mode).Perm()); err != nil {
			return d.answer("change", err)
		}
	}
	return d.node.Setattr(ctx, f, in, out)
}

// Fsync has nothing to do: a rule's new name is durable before it is answered, and scratch need not be.
func (d *dir) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

// Statfs never fails, because it is how a live mount is told from a dead one.
func (d *dir) Statfs(_ context.Context, out *fuse.StatfsOut) syscall.Errno {
	var st syscall.Statfs_t
	dir := disk.Resolve(d.server.rules.Dir())
	if !disk.Within(d.server.rules.Mountpoint(), dir) && syscall.Statfs(dir, &st) == nil {
		out.FromStatfsT(&st)
	}
	out.NameLen = 255
	return 0
}

func (d *dir) Create(ctx context.Context, name string, flags, mode uint32, out *fuse.EntryOut) (
	*fs.Inode, fs.FileHandle, uint32, syscall.Errno,
) {
	var opened *tree.Handle
	inode, errno := d.add(ctx, "create", name, out, func(path string) (err error) {
		opened, err = d.server.tree.Open(callerOf(ctx), path, int(flags)|syscall.O_CREAT, iofs.FileMode(mode).Perm())
		return err
	})
	if errno == 0 {
		return inode, newWriter(inode.Operations().(*file), opened), fuse.FOPEN_DIRECT_IO, 0
	}
	if opened != nil {
		_ = opened.Close()
	}
	return nil, nil, 0, errno
}

func (d *dir) Mknod(ctx context.Context, name string, _, _ uint32, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.server.isNotifier(ctx) {
		return d.notifierAdd(ctx, name, syscall.S_IFREG, out)
	}
	return nil, syscall.ENOTSUP
}

func (d *dir) Mkdir(ctx context.Context, name string, mode uint32, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.server.isNotifier(ctx) {
		return d.notifierAdd(ctx, name, syscall.S_IFDIR, out)
	}
	return d.add(ctx, "mkdir", name, out, func(path string) error {
		return d.server.tree.Mkdir(callerOf(ctx), path, iofs.FileMode(mode).Perm())
	})
}

func (d *dir) Symlink(ctx context.Context, target, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.server.isNotifier(ctx) {
		return d.notifierAdd(ctx, name, syscall.S_IFLNK, out)
	}
	return d.add(ctx, "symlink", name, out, func(path string) error {
		return d.server.tree.Symlink(callerOf(ctx), target, path)
	})
}

func (d *dir) Link(ctx context.Context, of fs.InodeEmbedder, name string, out *fuse.EntryOut) (
	*fs.Inode, syscall.Errno,
) {
	return d.add(ctx, "link", name, out, func(path string) error {
		if original, ok := of.(*file); ok {
			if from, attached := original.path(); attached {
				return d.server.tree.Link(callerOf(ctx), from, path)
			}
		}
		return tree.ErrFixed
	})
}

func (d *dir) Unlink(ctx context.Context, name string) syscall.Errno {
	return d.remove(ctx, "remove", name, d.server.tree.Remove)
}

func (d *dir) Rmdir(ctx context.Context, name string) syscall.Errno {
	return d.remove(ctx, "rmdir", name, d.server.tree.Rmdir)
}

func (d *dir) Rename(ctx context.Context, name string, to fs.InodeEmbedder, toName string, flags uint32) syscall.Errno {
	const noReplace = 1
	return d.at("rename", name, func(from string) error {
		toPath, attached := to.(*dir).path()
		switch {
		case !attached:
			return iofs.ErrNotExist
		case flags&^noReplace != 0:
			return fmt.Errorf("two names cannot be exchanged (%w)", syscall.EINVAL)
		}
		err := d.server.tree.Rename(callerOf(ctx), from, path.Join(toPath, toName), flags == noReplace)
		if moved := d.GetChild(name); err == nil && moved != nil {
			d.announced(name, 0)
			to.(*dir).announced(toName, moved.Mode())
		}
		return err
	})
}
