//go:build linux

package main

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
)

const bareCommand = "bare"

// serveBare serves one constant file, with go-fuse's own in-memory node, until SIGTERM.
func serveBare(dir string) {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	root := &fs.Inode{}
	server := get(fs.Mount(dir, root, &fs.Options{
		MountOptions: fuse.MountOptions{DirectMount: os.Geteuid() == 0},
		EntryTimeout: new(time.Duration(0)),
		AttrTimeout:  new(time.Hour),
		OnAdd: func(ctx context.Context) {
			file := &fs.MemRegularFile{Data: []byte(strings.Repeat("constant", 4096))}
			root.AddChild("file", root.NewPersistentInode(ctx, file, fs.StableAttr{}), false)
		},
	}))
	<-ctx.Done()
	must(server.Unmount())
}
