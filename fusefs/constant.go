//go:build linux || darwin

package fusefs

import (
	"context"
	"fmt"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/fusefs/internal/tree"
)

var errReadOnly = fmt.Errorf("this file is made by rulesfs; edit the rules in p0/ to p3/ (%w)", syscall.EACCES)

// A constant is one version of a generated file, or a symlink. It never changes, so the kernel may cache all of it.
type constant struct {
	node
	entry tree.Entry
}

var _ interface {
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeOpener
	fs.NodeReader
	fs.NodeFsyncer
	fs.NodeReadlinker
} = (*constant)(nil)

func (c *constant) Getattr(_ context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	c.fsys.fill(&out.Attr, c.entry)
	out.SetTimeout(forever)
	return 0
}

func (c *constant) Setattr(ctx context.Context, f fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	if c.entry.Kind == tree.Generated && !isAnnouncement(in) {
		return c.answer("change", tree.ErrFixed)
	}
	return c.Getattr(ctx, f, out)
}

func (c *constant) Open(_ context.Context, flags uint32) (fs.FileHandle, uint32, syscall.Errno) {
	if writes(flags) {
		return nil, 0, c.answer("open", errReadOnly)
	}
	return nil, fuse.FOPEN_KEEP_CACHE | fuse.FOPEN_NOFLUSH, 0
}

func (c *constant) Read(_ context.Context, _ fs.FileHandle, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	text := c.entry.Text
	return fuse.ReadResultData(dest[:copy(dest, text[min(offset, int64(len(text))):])]), 0
}

func (c *constant) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

func (c *constant) Readlink(context.Context) ([]byte, syscall.Errno) { return []byte(c.entry.Text), 0 }

func writes(flags uint32) bool { return flags&syscall.O_ACCMODE != syscall.O_RDONLY }
