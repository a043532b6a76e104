//go:build linux || darwin

package fusefs

import (
	"context"
	"fmt"
	"hash/maphash"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/fusefs/internal/tree"
)

var errReadOnly = fmt.Errorf("this file is made by rulesfs; edit the rules in p0/ to p3/ (%w)", syscall.EACCES)

// A generated is one version of a generated file. It never changes, so the kernel may cache all of it.
//
// The kernel may remember it for days, and there is one for each workspace and session. So its text is kept only
// if it was lately looked up, and by those who have it open. After that, it can be opened only while it is current.
type generated struct {
	node
	entry  tree.Entry // without the text
	digest uint64

	mu    sync.Mutex
	opens int
	text  string // while it is open, since /dev/fd can open it again
}

var seed = maphash.MakeSeed()

func newGenerated(s *Server, e tree.Entry) *generated {
	g := &generated{node: node{server: s}, entry: e, digest: maphash.String(seed, e.Text)}
	g.entry.Text = ""
	return g
}

func (g *generated) keptText() (text string, kept bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.opens > 0 {
		return g.text, true
	}
	return g.server.texts.Peek(g)
}

func (g *generated) is(text string) bool {
	if own, kept := g.keptText(); kept {
		return own == text
	}
	return g.digest == maphash.String(seed, text)
}

func (g *generated) Getattr(_ context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	g.server.fill(&out.Attr, g.entry)
	out.SetTimeout(forever)
	return 0
}

func (g *generated) Setattr(ctx context.Context, f fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	if !isTouch(in) {
		return g.answer("change", tree.ErrFixed)
	}
	g.server.events.forgetReplaced(g)
	return g.node.Setattr(ctx, f, in, out)
}

func (g *generated) Open(ctx context.Context, flags uint32) (fs.FileHandle, uint32, syscall.Errno) {
	if writes(flags) {
		return nil, 0, g.answer("open", errReadOnly)
	}
	text, kept := g.keptText()
	if !kept {
		now, err := g.stat(ctx)
		if err != nil || now.Kind != tree.Generated || !g.is(now.Text) {
			return nil, 0, syscall.ESTALE
		}
		text = now.Text
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.opens, g.text = g.opens+1, text
	return openText{g}, fuse.FOPEN_KEEP_CACHE | fuse.FOPEN_NOFLUSH, 0
}

func (g *generated) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

func (g *generated) OnForget() {
	g.server.events.forgetReplaced(g)
	g.server.texts.Remove(g)
}

// An openText is a generated file that is open.
type openText struct{ of *generated }

func (o openText) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	text, _ := o.of.keptText()
	return fuse.ReadResultData(dest[:copy(dest, text[min(offset, int64(len(text))):])]), 0
}

func (o openText) Release(context.Context) syscall.Errno {
	o.of.mu.Lock()
	defer o.of.mu.Unlock()
	if o.of.opens--; o.of.opens == 0 {
		o.of.text = ""
	}
	return 0
}

// firstVersionInode is far above the numbers that go-fuse gives to other nodes.
const firstVersionInode = 1 << 31

var versionsNumbered atomic.Uint64

// versionNumbers gives each version of a directory's generated files one inode number. Lookups that run alongside
// each make a node, and the kernel may forget one at any time; cp skips a file whose number changes as it opens it.
type versionNumbers struct {
	mu     sync.Mutex
	newest map[string]numbered // by name
}

type numbered struct{ digest, inode uint64 }

func (v *versionNumbers) of(name string, digest uint64) uint64 {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.newest == nil {
		v.newest = map[string]numbered{}
	}
	if last, known := v.newest[name]; !known || last.digest != digest {
		v.newest[name] = numbered{digest, firstVersionInode + versionsNumbered.Add(1)}
	}
	return v.newest[name].inode
}
