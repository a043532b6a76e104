//go:build linux || darwin

package fusefs

import (
	"context"
	"errors"
	"io"
	iofs "io/fs"
	"sync/atomic"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core/save"
	"rulesfs/fusefs/internal/tree"
)

// A file is an editable file. It holds no text: its name says where that is.
type file struct {
	node
	last atomic.Pointer[tree.Entry] // for fstat after the name is gone
}

func (f *file) Getattr(ctx context.Context, handle fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	now, err := f.stat(ctx)
	if err == nil && now.Kind == tree.Editable {
		f.last.Store(&now)
		f.server.fill(&out.Attr, now)
		return 0
	}
	f.server.fill(&out.Attr, *f.last.Load())
	if w, ok := handle.(*writer); ok {
		out.Size = uint64(w.handle.Size())
	}
	if errors.Is(err, errDetached) {
		out.Nlink = 0
	}
	return 0
}

// Setattr ignores a change of owner: every file is the mounting user's.
func (f *file) Setattr(ctx context.Context, handle fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	if err := f.setattr(callerOf(ctx), handle, in); err != nil {
		return f.answer("change", err)
	}
	return f.node.Setattr(ctx, handle, in, out)
}

func (f *file) setattr(caller tree.Thread, handle fs.FileHandle, in *fuse.SetAttrIn) error {
	if size, ok := in.GetSize(); ok {
		if w, ok := handle.(*writer); ok {
			return w.handle.Truncate(caller, int64(size))
		}
		own, err := f.openToWrite(caller, 0)
		if err != nil {
			return err
		}
		return errors.Join(own.Truncate(caller, int64(size)), own.Close())
	}
	var change save.AttrChange
	if mode, ok := in.GetMode(); ok {
		change.Mode = new(iofs.FileMode(mode).Perm())
	}
	change.ModTime, _ = in.GetMTime()
	path, attached := f.path() // a file with no name has nowhere to keep attributes, and needs none
	if !attached || isTouch(in) || change == (save.AttrChange{}) {
		return nil
	}
	return f.server.tree.SetAttr(caller, path, change)
}

func (f *file) openToWrite(caller tree.Thread, flags uint32) (*tree.Handle, error) {
	path, attached := f.path()
	if !attached {
		return nil, tree.ErrReplaced
	}
	return f.server.tree.Open(caller, path, int(flags)&^(syscall.O_CREAT|syscall.O_EXCL), f.last.Load().Mode)
}

// Open bypasses the page cache, which cannot know when a rule changes from outside.
func (f *file) Open(ctx context.Context, flags uint32) (fs.FileHandle, uint32, syscall.Errno) {
	if writes(flags) {
		opened, err := f.openToWrite(callerOf(ctx), flags)
		return newWriter(f, opened), fuse.FOPEN_DIRECT_IO, f.answer("open", err)
	}
	path, attached := f.path()
	if !attached {
		return nil, 0, syscall.ESTALE
	}
	opened, err := f.server.tree.OpenReader(callerOf(ctx), path)
	return &reader{&f.node, opened}, fuse.FOPEN_DIRECT_IO | fuse.FOPEN_NOFLUSH, f.answer("open", err)
}

func writes(flags uint32) bool { return flags&syscall.O_ACCMODE != syscall.O_RDONLY }

// A reader is an open file.
type reader struct {
	node *node
	from tree.Reader
}

func (r *reader) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	n, err := r.from.ReadAt(dest, offset)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return fuse.ReadResultData(dest[:n]), r.node.answer("read", err)
}

func (r *reader) Fsync(context.Context, uint32) syscall.Errno { return 0 }
func (r *reader) Release(context.Context) syscall.Errno       { return r.node.answer("save", r.from.Close()) }

// A writer is a file that is open for writing.
type writer struct {
	reader
	handle *tree.Handle
}

func newWriter(f *file, handle *tree.Handle) *writer { return &writer{reader{&f.node, handle}, handle} }

func (w *writer) Write(ctx context.Context, data []byte, offset int64) (uint32, syscall.Errno) {
	if err := w.handle.WriteAt(callerOf(ctx), data, offset); err != nil {
		return 0, w.node.answer("write", err)
	}
	return uint32(len(data)), 0
}

func (w *writer) Flush(ctx context.Context) syscall.Errno {
	id := tree.FileID{Device: w.node.server.device.Load(), Inode: w.node.StableAttr().Ino}
	return w.node.answer("save", w.handle.CloseDescriptor(callerOf(ctx), id))
}

func (w *writer) Fsync(context.Context, uint32) syscall.Errno {
	return w.node.answer("save", w.handle.Sync())
}

// A symlink has one target for good, unless that varies with the caller. The kernel caches neither it nor its size.
type symlink struct {
	node
	entry tree.Entry
}

func (l *symlink) entryFor(ctx context.Context) (tree.Entry, syscall.Errno) {
	if l.entry.Varies {
		if entry, err := l.stat(ctx); !errors.Is(err, errDetached) {
			return entry, l.answer("follow", err)
		}
	}
	return l.entry, 0
}

func (l *symlink) Getattr(ctx context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	entry, errno := l.entryFor(ctx)
	l.server.fill(&out.Attr, entry)
	return errno
}

func (l *symlink) Readlink(ctx context.Context) ([]byte, syscall.Errno) {
	entry, errno := l.entryFor(ctx)
	return []byte(entry.Text), errno
}
