//go:build linux || darwin

package fusefs

import (
	"context"
	"errors"
	iofs "io/fs"
	"sync/atomic"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/fusefs/internal/proc"
	"rulesfs/fusefs/internal/tree"
)

// A file is an editable file. It holds no text: its name says where that is.
type file struct {
	node
	last atomic.Pointer[tree.Entry] // for fstat after the name is gone
}

var _ interface {
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeOpener
} = (*file)(nil)

func (f *file) Getattr(ctx context.Context, handle fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	path, attached := f.path()
	if attached {
		if now, err := f.fsys.tree.Stat(callerOf(ctx), path); err == nil && now.Kind == tree.Editable {
			f.last.Store(&now)
			f.fsys.fill(&out.Attr, now)
			return 0
		}
	}
	f.fsys.fill(&out.Attr, *f.last.Load())
	if w, ok := handle.(*writer); ok {
		out.Size = uint64(w.Size())
	}
	if !attached {
		out.Nlink = 0
	}
	return 0
}

// Setattr ignores a change of owner: every file is the mounting user's.
func (f *file) Setattr(ctx context.Context, handle fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	if !isAnnouncement(in) {
		if err := f.setattr(callerOf(ctx), handle, in); err != nil {
			return f.answer("change", err)
		}
	}
	return f.afterSetattr(ctx, handle, out)
}

func (f *file) setattr(caller proc.Thread, handle fs.FileHandle, in *fuse.SetAttrIn) (err error) {
	if size, ok := in.GetSize(); ok {
		return f.truncate(caller, handle, int64(size))
	}
	path, attached := f.path()
	if !attached {
		return nil // a file with no name has nowhere to keep attributes, and needs none
	}
	if mode, ok := in.GetMode(); ok {
		err = f.fsys.tree.Chmod(caller, path, iofs.FileMode(mode).Perm())
	}
	if modTime, ok := in.GetMTime(); ok && err == nil {
		err = f.fsys.tree.SetModTime(caller, path, modTime)
	}
	return err
}

func (f *file) truncate(caller proc.Thread, handle fs.FileHandle, size int64) error {
	if w, ok := handle.(*writer); ok {
		return w.Truncate(caller, size)
	}
	own, err := f.open(caller, 0)
	if err != nil {
		return err
	}
	return errors.Join(own.Truncate(caller, size), own.Release())
}

func (f *file) open(caller proc.Thread, flags uint32) (*tree.Handle, error) {
	path, attached := f.path()
	if !attached {
		return nil, tree.ErrReplaced
	}
	return f.fsys.tree.Open(caller, path, int(flags)&^(syscall.O_CREAT|syscall.O_EXCL), f.last.Load().Mode)
}

// Open bypasses the page cache, which cannot know when a rule changes from outside.
func (f *file) Open(ctx context.Context, flags uint32) (fs.FileHandle, uint32, syscall.Errno) {
	if writes(flags) {
		opened, err := f.open(callerOf(ctx), flags)
		return &writer{f, opened}, fuse.FOPEN_DIRECT_IO, f.answer("open", err)
	}
	path, attached := f.path()
	if !attached {
		return nil, 0, f.answer("open", tree.ErrReplaced)
	}
	opened, err := f.fsys.tree.OpenReader(callerOf(ctx), path)
	return &reader{f, opened}, fuse.FOPEN_DIRECT_IO | fuse.FOPEN_NOFLUSH, f.answer("open", err)
}
