//go:build linux || darwin

package fusefs

import (
	"context"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// A generated is one version of a read-only file. It never changes, so the kernel may cache all of it.
type generated struct {
	fs.Inode
	fsys *filesystem
	text string
	info core.Info
}

var _ interface {
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeOpener
	fs.NodeReader
	fs.NodeFsyncer
} = (*generated)(nil)

// version returns the node for a text: the one that the name has, unless the text is new.
func (d *dir) version(name, text string, info core.Info) *generated {
	if current, ok := childAs[*generated](d, name); ok && current.text == text {
		return current
	}
	info.Size = int64(len(text))
	return &generated{fsys: d.fsys, text: text, info: info}
}

func (g *generated) describe(out *fuse.EntryOut) {
	g.fsys.fill(&out.Attr, g.info)
	out.Mode |= syscall.S_IFREG
	out.SetAttrTimeout(forever)
}

func (g *generated) Getattr(_ context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	return getattr(g, out)
}

func (g *generated) Setattr(_ context.Context, _ fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	if !isAnnouncement(in) {
		return g.fsys.answer("change", &g.Inode, "", errFixed)
	}
	return getattr(g, out)
}

func (g *generated) Open(_ context.Context, flags uint32) (fs.FileHandle, uint32, syscall.Errno) {
	if writes(flags) {
		return nil, 0, g.fsys.answer("open", &g.Inode, "", errReadOnly)
	}
	return nil, fuse.FOPEN_KEEP_CACHE | fuse.FOPEN_NOFLUSH, 0
}

func (g *generated) Read(_ context.Context, _ fs.FileHandle, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	return readText(g.text, dest, offset), 0
}

func (g *generated) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

func readText(text string, dest []byte, offset int64) fuse.ReadResult {
	return fuse.ReadResultData(dest[:copy(dest, text[min(offset, int64(len(text))):])])
}

func writes(flags uint32) bool { return flags&syscall.O_ACCMODE != syscall.O_RDONLY }
