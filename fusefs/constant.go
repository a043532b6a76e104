//go:build linux || darwin

package fusefs

import (
	"context"
	"fmt"
	"hash/maphash"
	"sync"
	"sync/atomic"
	"syscall"
	"weak"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/fusefs/internal/tree"
)

var errReadOnly = fmt.Errorf("this file is made by rulesfs; edit the rules in p0/ to p3/ (%w)", syscall.EACCES)

// A constant is one version of a generated file. It never changes, so the kernel may cache all of it.
//
// The kernel may remember it for days, and there is one for each workspace and session. So it has its text only
// while it is open or was lately looked up. After that, it can be opened only while it is still current.
type constant struct {
	node
	entry  tree.Entry // without the text
	digest uint64
	text   atomic.Pointer[weak.Pointer[string]]
}

var _ interface {
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeOpener
	fs.NodeFsyncer
	fs.NodeOnForgetter
} = (*constant)(nil)

var seed = maphash.MakeSeed()

func newConstant(fsys *filesystem, e tree.Entry) *constant {
	c := &constant{node: node{fsys: fsys}, entry: e, digest: maphash.String(seed, e.Text)}
	c.entry.Text = ""
	c.text.Store(&weak.Pointer[string]{})
	return c
}

func (c *constant) is(text string) bool {
	if own := c.text.Load().Value(); own != nil {
		return *own == text
	}
	return c.digest == maphash.String(seed, text)
}

// keep holds the text for the open that follows a lookup.
func (c *constant) keep(text string) {
	own := c.text.Load().Value()
	if own == nil {
		own = &text
		c.text.Store(new(weak.Make(own)))
	}
	c.fsys.texts.add(own)
}

// recentTexts keeps the last few texts from the garbage collector.
type recentTexts struct {
	mu    sync.Mutex
	texts [64]*string
	next  int
}

func (r *recentTexts) add(text *string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.texts[r.next], r.next = text, (r.next+1)%len(r.texts)
}

func (c *constant) Getattr(_ context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	c.fsys.fill(&out.Attr, c.entry)
	out.SetTimeout(forever)
	return 0
}

func (c *constant) Setattr(ctx context.Context, f fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	if !isAnnouncement(in) {
		return c.answer("change", tree.ErrFixed)
	}
	c.fsys.windows.owe(c, false)
	return c.afterSetattr(ctx, f, out)
}

func (c *constant) Open(ctx context.Context, flags uint32) (fs.FileHandle, uint32, syscall.Errno) {
	if writes(flags) {
		return nil, 0, c.answer("open", errReadOnly)
	}
	text := c.text.Load().Value()
	if text == nil {
		path, _ := c.path()
		now, err := c.fsys.tree.Stat(callerOf(ctx), path)
		if text = &now.Text; err != nil || now.Kind != tree.Generated || !c.is(now.Text) {
			return nil, 0, c.answer("open", tree.ErrReplaced)
		}
	}
	return openText{text}, fuse.FOPEN_KEEP_CACHE | fuse.FOPEN_NOFLUSH, 0
}

func (c *constant) OnForget() { c.fsys.windows.owe(c, false) }

func (c *constant) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

// An openText is a constant that is open.
type openText struct{ text *string }

func (o openText) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	text := *o.text
	return fuse.ReadResultData(dest[:copy(dest, text[min(offset, int64(len(text))):])]), 0
}

func writes(flags uint32) bool { return flags&syscall.O_ACCMODE != syscall.O_RDONLY }
