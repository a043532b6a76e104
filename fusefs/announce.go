//go:build linux || darwin

package fusefs

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/hanwen/go-fuse/v2/fuse"
)

// announcementNanos marks a modification time as an announcement, which nodes accept and ignore.
const announcementNanos = 999_999_937

// Announce raises an inotify event for a path in a mount, and changes nothing. The kernel raises
// events only for calls that pass through it, so this sets a time that the mount knows to ignore.
//
// Call it from another process than the server's. A server that is killed during a call
// to its own mount waits for its own answer, and can never exit.
func Announce(path string) error {
	return os.Chtimes(path, time.Time{}, announcementTime())
}

func announcementTime() time.Time { return time.Unix(time.Now().Unix(), announcementNanos) }

func isAnnouncement(in *fuse.SetAttrIn) bool {
	return in.Valid&fuse.FATTR_MTIME != 0 && in.Valid&(fuse.FATTR_MTIME_NOW|fuse.FATTR_ATIME|fuse.FATTR_SIZE) == 0 &&
		in.Mtimensec == announcementNanos
}

// Follow calls changed at once and after each change, until ctx ends,
// with the paths that watchers of the mount should be told about by Announce.
func (s *Server) Follow(ctx context.Context, changed func(paths []string)) {
	stirred := make(chan struct{}, 1)
	if s.send != nil {
		var proclaimer sync.WaitGroup
		defer proclaimer.Wait()
		proclaimer.Go(func() { s.proclaim(ctx, stirred) })
	}
	s.fsys.tree.Follow(ctx, s.fsys.knows, func(paths []string) {
		for i, path := range paths {
			paths[i] = filepath.Join(s.dir, path)
		}
		changed(paths)
		select {
		case stirred <- struct{}{}:
		default:
		}
	})
}

// knows reports whether the kernel has a node for a path, without which it can have no watcher.
func (fsys *filesystem) knows(path string) bool {
	at := fsys.root
	for name := range strings.SplitSeq(path, "/") {
		if name != "." && at != nil {
			at = at.GetChild(name)
		}
	}
	return at != nil
}
