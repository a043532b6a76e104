//go:build linux || darwin

package fusefs

import (
	"context"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// A symlink never changes: another target is another node.
type symlink struct {
	fs.Inode
	fsys   *filesystem
	target string
}

func (d *dir) symlinkTo(name, target string) *symlink {
	if current, ok := childAs[*symlink](d, name); ok && current.target == target {
		return current
	}
	return &symlink{fsys: d.fsys, target: target}
}

func (s *symlink) describe(out *fuse.EntryOut) {
	s.fsys.fill(&out.Attr, core.Info{Size: int64(len(s.target)), Mode: 0o777, ModTime: time.Unix(0, s.fsys.changed.Load())})
	out.Mode |= syscall.S_IFLNK
}

func (s *symlink) Getattr(_ context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	return getattr(s, out)
}

func (s *symlink) Setattr(_ context.Context, _ fs.FileHandle, _ *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	return getattr(s, out)
}

func (s *symlink) Readlink(context.Context) ([]byte, syscall.Errno) { return []byte(s.target), 0 }
