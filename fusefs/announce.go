//go:build linux || darwin

package fusefs

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// announcementNanos marks a modification time as an announcement, which nodes accept and ignore.
const announcementNanos = 999_999_937

// Announce raises an inotify event for a path in a mount, and changes nothing. The kernel raises
// events only for calls that pass through it, so this sets a time that the mount knows to ignore.
//
// Call it from another process than the server's. A server that is killed during a call
// to its own mount waits for its own answer, and can never exit.
func Announce(path string) error {
	return os.Chtimes(path, time.Time{}, time.Unix(time.Now().Unix(), announcementNanos))
}

func isAnnouncement(in *fuse.SetAttrIn) bool {
	return in.Valid&fuse.FATTR_MTIME != 0 && in.Valid&(fuse.FATTR_MTIME_NOW|fuse.FATTR_ATIME|fuse.FATTR_SIZE) == 0 &&
		in.Mtimensec == announcementNanos
}

// Follow calls changed at once and after each change, until ctx ends,
// with the paths that watchers of the mount should be told about by Announce.
func (s *Server) Follow(ctx context.Context, changed func(paths []string)) {
	fsys := s.root.fsys
	fsys.store.Follow(ctx, func(outside []core.Rule) {
		fsys.touch()
		var paths []string
		for _, r := range outside {
			paths = append(paths, r.MountPath(), filepath.Dir(r.MountPath()))
		}
		for _, d := range s.knownScopes() {
			paths = append(paths, d.news()...)
		}
		slices.Sort(paths)
		paths = slices.Compact(paths)
		for i, path := range paths {
			paths[i] = filepath.Join(s.dir, path)
		}
		changed(paths)
	})
}

// knownScopes returns the scopes that may have a watcher. Of the many sessions, only those that someone has listed count.
func (s *Server) knownScopes() []*scopeDir {
	known := []*scopeDir{s.root}
	for _, name := range []string{"projects", "sessions"} {
		if parent := s.root.GetChild(name); parent != nil {
			for _, child := range parent.Children() {
				if d := child.Operations().(*scopeDir); name == "projects" || d.listed.Load() {
					known = append(known, d)
				}
			}
		}
	}
	return known
}

// news returns the generated files that may have changed since the last call.
func (d *scopeDir) news() []string {
	var paths []string
	if prompt, err := d.scope.Prompt(core.View{}); err == nil && prompt != d.announced {
		d.announced = prompt
		paths = append(paths, filepath.Join(d.scope.MountPath(), renderedName))
	}
	for _, name := range []string{statusName, jsonName} {
		if d.GetChild(name) != nil { // status is costly to make for nobody
			paths = append(paths, filepath.Join(d.scope.MountPath(), name))
		}
	}
	return paths
}
