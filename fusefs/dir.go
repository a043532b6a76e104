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
	"rulesfs/fusefs/internal/proc"
	"rulesfs/fusefs/internal/tree"
)

// A dir is any directory. It answers each call, because go-fuse lets an unlink or rmdir that has no method succeed.
type dir struct {
	node
	numbers inodeNumbers
}

var _ interface {
	fs.NodeLookuper
	fs.NodeReaddirer
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeStatfser
	fs.NodeFsyncer
	fs.NodeCreater
	fs.NodeMkdirer
	fs.NodeSymlinker
	fs.NodeLinker
	fs.NodeUnlinker
	fs.NodeRmdirer
	fs.NodeRenamer
	fs.NodeMknoder
	fs.NodeOnForgetter
} = (*dir)(nil)

// at makes a call on a name in the directory.
func (d *dir) at(call, name string, f func(path string) error) syscall.Errno {
	own, attached := d.path()
	if !attached {
		return syscall.ENOENT
	}
	return d.fsys.answer(call, &d.Inode, name, f(path.Join(own, name)))
}

// enter is at for a call that finds or makes a node.
func (d *dir) enter(ctx context.Context, call, name string, out *fuse.EntryOut, f func(path string) (tree.Entry, error)) (inode *fs.Inode, errno syscall.Errno) {
	errno = d.at(call, name, func(path string) error {
		entry, err := f(path)
		if err != nil {
			return err
		}
		var known *fs.Inode
		if call == "lookup" {
			known = d.GetChild(name)
		}
		child, entry := d.fsys.nodeFor(entry, known)
		if d.fsys.fill(&out.Attr, entry); entry.Lasting {
			out.SetEntryTimeout(forever)
		}
		if entry.Kind == tree.Generated {
			out.SetAttrTimeout(forever)
		}
		id := fs.StableAttr{Mode: fileTypes[entry.Kind]}
		if version, ok := child.(*constant); ok && (known == nil || known.Operations() != child) {
			id.Ino = d.numbers.of(name, version.digest)
		}
		inode = d.NewInode(ctx, child, id)
		if folder, ok := child.(*dir); ok && entry.OfRules && inode != known {
			folder.watchFrom(path)
		}
		return nil
	})
	return inode, errno
}

// make is enter for a call that makes something, which is then looked up.
func (d *dir) make(ctx context.Context, call, name string, out *fuse.EntryOut, f func(path string) error) (*fs.Inode, syscall.Errno) {
	inode, errno := d.enter(ctx, call, name, out, func(path string) (tree.Entry, error) {
		if err := f(path); err != nil {
			return tree.Entry{}, err
		}
		return d.fsys.tree.Stat(callerOf(ctx), path)
	})
	if errno == 0 {
		d.fsys.windows.told(d, name, inode.Mode())
	}
	return inode, errno
}

// remove is at for a call that takes a name away.
func (d *dir) remove(ctx context.Context, call, name string, f func(proc.Thread, string) error) syscall.Errno {
	if d.fsys.isHerald(ctx) {
		return d.heraldRemove(ctx, name)
	}
	errno := d.at(call, name, func(path string) error { return f(callerOf(ctx), path) })
	if errno == 0 {
		d.fsys.windows.told(d, name, 0)
	}
	return errno
}

func (d *dir) Lookup(ctx context.Context, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.differsForHerald(name) && d.fsys.isHerald(ctx) {
		return d.heraldLookup(ctx, name, out)
	}
	return d.lookup(ctx, name, out)
}

func (d *dir) lookup(ctx context.Context, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	return d.enter(ctx, "lookup", name, out, func(path string) (tree.Entry, error) { return d.fsys.tree.Lookup(callerOf(ctx), path) })
}

func (d *dir) Readdir(context.Context) (fs.DirStream, syscall.Errno) {
	entries := []fuse.DirEntry{{Name: ".", Mode: syscall.S_IFDIR}, {Name: "..", Mode: syscall.S_IFDIR}}
	errno := d.at("list", "", func(path string) error {
		d.fsys.tree.Heed(path)
		names, err := d.fsys.tree.List(path)
		if err == nil {
			d.fsys.windows.show(d, names, false)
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
	entry := tree.Entry{Kind: tree.Directory, Info: core.Info{Mode: 0o755}}
	if path, attached := d.path(); attached {
		if now, err := d.fsys.tree.Stat(callerOf(ctx), path); err == nil && now.Kind == tree.Directory {
			entry = now
		}
	}
	d.fsys.fill(&out.Attr, entry)
	return 0
}

// Setattr changes nothing and succeeds, since rsync, tar and cp -a set times and modes on folders.
func (d *dir) Setattr(ctx context.Context, f fs.FileHandle, _ *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	return d.afterSetattr(ctx, f, out)
}

// Fsync has nothing to do: a rule's new name is durable before it is answered, and scratch need not be.
func (d *dir) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

// Statfs never fails, because it is how a live mount is told from a dead one.
func (d *dir) Statfs(_ context.Context, out *fuse.StatfsOut) syscall.Errno {
	var st syscall.Statfs_t
	dir := disk.Resolve(d.fsys.rules.Dir())
	if !disk.Within(d.fsys.rules.Mountpoint(), dir) && syscall.Statfs(dir, &st) == nil {
		out.FromStatfsT(&st)
	}
	out.NameLen = 255
	return 0
}

func (d *dir) Create(ctx context.Context, name string, flags, mode uint32, out *fuse.EntryOut) (*fs.Inode, fs.FileHandle, uint32, syscall.Errno) {
	var opened *tree.Handle
	inode, errno := d.make(ctx, "create", name, out, func(path string) (err error) {
		opened, err = d.fsys.tree.Open(callerOf(ctx), path, int(flags)|syscall.O_CREAT, iofs.FileMode(mode).Perm())
		return err
	})
	if errno != 0 {
		if opened != nil {
			_ = opened.Release()
		}
		return nil, nil, 0, errno
	}
	return inode, &writer{inode.Operations().(*file), opened}, fuse.FOPEN_DIRECT_IO, 0
}

func (d *dir) Mknod(ctx context.Context, name string, _, _ uint32, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.fsys.isHerald(ctx) {
		return d.heraldMake(ctx, name, syscall.S_IFREG, out)
	}
	return nil, syscall.ENOTSUP
}

func (d *dir) Mkdir(ctx context.Context, name string, mode uint32, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.fsys.isHerald(ctx) {
		return d.heraldMake(ctx, name, syscall.S_IFDIR, out)
	}
	return d.make(ctx, "mkdir", name, out, func(path string) error { return d.fsys.tree.Mkdir(callerOf(ctx), path, iofs.FileMode(mode).Perm()) })
}

func (d *dir) Symlink(ctx context.Context, target, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if d.fsys.isHerald(ctx) {
		return d.heraldMake(ctx, name, syscall.S_IFLNK, out)
	}
	return d.make(ctx, "symlink", name, out, func(path string) error { return d.fsys.tree.Symlink(callerOf(ctx), target, path) })
}

func (d *dir) Link(ctx context.Context, target fs.InodeEmbedder, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	return d.make(ctx, "link", name, out, func(path string) error {
		if original, ok := target.(*file); ok {
			if from, attached := original.path(); attached {
				return d.fsys.tree.Link(callerOf(ctx), from, path)
			}
		}
		return tree.ErrFixed
	})
}

func (d *dir) Unlink(ctx context.Context, name string) syscall.Errno {
	return d.remove(ctx, "remove", name, d.fsys.tree.Remove)
}

func (d *dir) Rmdir(ctx context.Context, name string) syscall.Errno {
	return d.remove(ctx, "rmdir", name, d.fsys.tree.Rmdir)
}

func (d *dir) Rename(ctx context.Context, name string, newParent fs.InodeEmbedder, newName string, flags uint32) syscall.Errno {
	const noReplace = 1
	return d.at("rename", name, func(from string) error {
		to, attached := newParent.(*dir).path()
		switch {
		case !attached:
			return iofs.ErrNotExist
		case flags&^noReplace != 0:
			return fmt.Errorf("two names cannot be exchanged (%w)", syscall.EINVAL)
		}
		err := d.fsys.tree.Rename(callerOf(ctx), from, path.Join(to, newName), flags == noReplace)
		if moved := d.GetChild(name); err == nil && moved != nil {
			d.fsys.windows.told(d, name, 0)
			d.fsys.windows.told(newParent.(*dir), newName, moved.Mode())
		}
		return err
	})
}
