//go:build linux || darwin

package fusefs

import (
	"context"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/fusefs/internal/tree"
)

// A symlink has one target for good, unless that varies with the caller. The kernel caches neither it nor its size.
type symlink struct {
	node
	entry tree.Entry
}

var _ interface {
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeReadlinker
} = (*symlink)(nil)

func (s *symlink) entryFor(ctx context.Context) (tree.Entry, syscall.Errno) {
	path, attached := s.path()
	if !s.entry.Varies || !attached {
		return s.entry, 0
	}
	entry, err := s.fsys.tree.Stat(callerOf(ctx), path)
	return entry, s.answer("follow", err)
}

func (s *symlink) Getattr(ctx context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	entry, errno := s.entryFor(ctx)
	s.fsys.fill(&out.Attr, entry)
	return errno
}

// Setattr changes nothing and succeeds, since tar and rsync set times on links.
func (s *symlink) Setattr(ctx context.Context, f fs.FileHandle, _ *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	return s.afterSetattr(ctx, f, out)
}

func (s *symlink) Readlink(ctx context.Context) ([]byte, syscall.Errno) {
	entry, errno := s.entryFor(ctx)
	return []byte(entry.Text), errno
}
