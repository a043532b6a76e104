//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
)

const bareCommand = "bare"

// The kinds of bare mount. Each has the cache settings of what it stands beside.
const (
	barePrompt = "prompt"
	bareRules  = "rules"
)

// bare mounts constant files, named from 0.md, and returns their folder.
func (h home) bare(kind string) string {
	must(os.Mkdir(h.path("bare"), 0o755))
	h.start(get(os.Executable()), bareCommand, kind, h.path("bare"))
	await(h.path("bare/0.md"), "constant")
	return h.path("bare")
}

// serveBare serves go-fuse's own in-memory nodes until SIGTERM.
func serveBare(kind, dir string) {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	options := &fs.Options{
		MountOptions: fuse.MountOptions{DirectMount: os.Geteuid() == 0, DisableReadDirPlus: true, DisableXAttrs: true},
		EntryTimeout: new(time.Duration(0)),
		AttrTimeout:  new(time.Hour),
	}
	files, size := 1, 32<<10
	if kind == bareRules {
		files, size, *options.AttrTimeout = 1000, 1<<10, 0
	}
	root := &fs.Inode{}
	options.OnAdd = func(ctx context.Context) {
		for n := range files {
			file := &fs.MemRegularFile{Data: []byte(strings.Repeat("constant", size/8))}
			root.AddChild(fmt.Sprintf("%d.md", n), root.NewPersistentInode(ctx, file, fs.StableAttr{}), false)
		}
	}
	server := get(fs.Mount(dir, root, options))
	<-ctx.Done()
	must(server.Unmount())
}
