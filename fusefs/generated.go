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
}

var seed = maphash.MakeSeed()

func newGenerated(s *Server, e tree.Entry) *generated {
	g := &generated{node{server: s}, e, maphash.String(seed, e.Text)}
	g.entry.Text = ""
	return g
}

func (g *generated) is(text string) bool {
	if own, kept := g.server.texts.Peek(g); kept {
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
	text, kept := g.server.texts.Peek(g)
	if !kept {
		now, err := g.stat(ctx)
		if err != nil || now.Kind != tree.Generated || !g.is(now.Text) {
			return nil, 0, syscall.ESTALE
		}
		text = now.Text
	}
	return openText(text), fuse.FOPEN_KEEP_CACHE | fuse.FOPEN_NOFLUSH, 0
}

func (g *generated) Fsync(context.Context, fs.FileHandle, uint32) syscall.Errno { return 0 }

func (g *generated) OnForget() {
	g.server.events.forgetReplaced(g)
	g.server.texts.Remove(g)
}

// An openText is a generated file that is open.
type openText string

func (text openText) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	return fuse.ReadResultData(dest[:copy(dest, text[min(offset, int64(len(text))):])]), 0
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
