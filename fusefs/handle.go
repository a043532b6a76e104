//go:build linux || darwin

package fusefs

import (
	"context"
	"errors"
	"io"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/fusefs/internal/proc"
	"rulesfs/fusefs/internal/tree"
)

// A reader is a file that is open for reading only.
type reader struct {
	file *file
	tree.Reader
}

func (r *reader) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	return r.file.read(r, dest, offset)
}

func (r *reader) Fsync(context.Context, uint32) syscall.Errno { return 0 }
func (r *reader) Release(context.Context) syscall.Errno       { return r.file.answer("close", r.Close()) }

func (f *file) read(from io.ReaderAt, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	n, err := from.ReadAt(dest, offset)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return fuse.ReadResultData(dest[:n]), f.answer("read", err)
}

// A writer is a file that is open for writing.
type writer struct {
	file *file
	*tree.Handle
}

var _ interface {
	fs.FileReader
	fs.FileWriter
	fs.FileFlusher
	fs.FileFsyncer
	fs.FileReleaser
} = (*writer)(nil)

func (w *writer) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	return w.file.read(w, dest, offset)
}

func (w *writer) Write(ctx context.Context, data []byte, offset int64) (uint32, syscall.Errno) {
	if err := w.WriteAt(callerOf(ctx), data, offset); err != nil {
		return 0, w.file.answer("write", err)
	}
	return uint32(len(data)), 0
}

func (w *writer) Flush(ctx context.Context) syscall.Errno {
	return w.file.answer("save", w.Closed(callerOf(ctx), proc.File{Device: w.file.fsys.device.Load(), Inode: w.file.StableAttr().Ino}))
}

func (w *writer) Fsync(context.Context, uint32) syscall.Errno { return w.file.answer("save", w.Sync()) }
func (w *writer) Release(context.Context) syscall.Errno {
	return w.file.answer("save", w.Handle.Release())
}
