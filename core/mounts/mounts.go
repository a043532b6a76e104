// Package mounts finds rulesfs's mounts, tells whether they serve, and takes them away.
//
// A mount whose daemon is stopped blocks every call on it, and a dead one answers stat from the
// kernel's cache. So this package goes by the mount table, and touches a mount only under a deadline.
package mounts

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/disk"
)

// Rendered is the name of the prompt, in the mount and beneath it.
const Rendered = "rendered.md"

// Here is the link to the reader's workspace. Beneath the mount it leads to a folder in the state directory.
const Here = "here"

// WithoutFUSE is the way on for those who cannot mount.
const WithoutFUSE = "Every other command works without FUSE, " +
	"and `rulesfs render --watch -o FILE` keeps a plain file current."

// Timeout is how long a mount may be silent before it counts as stopped.
const Timeout = 500 * time.Millisecond

// Health says whether a mount serves.
type Health int

// The ways in which a mount can be.
const (
	Absent Health = iota
	Live
	Silent // its daemon is stopped, or very busy
	Dead
)

// A Mount is one of rulesfs's rows in the mount table.
type Mount struct {
	Dir, RulesDir string
	foreign       bool // another user's, or a bind mount of one folder in it
}

// At returns the topmost rulesfs mount on a resolved directory.
func At(dir string) (found Mount, ok bool) {
	for _, m := range Table() {
		if m.Dir == dir {
			found, ok = m, true
		}
	}
	return found, ok
}

// HealthOf probes the mount on a resolved directory.
func HealthOf(dir string) Health {
	if _, mounted := At(dir); !mounted {
		return Absent
	}
	switch _, err := disk.Timed(Timeout, func() (bool, error) { return true, statfs(dir) }); {
	case err == nil || errors.Is(err, fs.ErrPermission): // another user's
		return Live
	case errors.Is(err, disk.ErrHung):
		return Silent
	}
	return Dead
}

// ClearDead takes away the mounts on dir whose daemons have died.
func ClearDead(dir string) error {
	for HealthOf(dir) == Dead {
		if err := Detach(dir); err != nil {
			return err
		}
	}
	return nil
}

// Serves reports whether the mount shows a rules directory, under any of its names.
func (m Mount) Serves(rulesDir string) bool {
	if m.RulesDir == rulesDir {
		return true
	}
	same, _ := disk.Timed(Timeout, func() (bool, error) {
		return Resolve(m.RulesDir) == Resolve(rulesDir), nil
	})
	return same
}

// Of returns this user's mount of a rules directory. Of several, it prefers the one at recorded.
func Of(rulesDir, recorded string) (Mount, bool) {
	mounts := slices.DeleteFunc(Table(), func(m Mount) bool { return m.foreign })
	i := slices.IndexFunc(mounts, func(m Mount) bool { return m.Dir == recorded && m.Serves(rulesDir) })
	if i < 0 {
		i = slices.IndexFunc(mounts, func(m Mount) bool { return m.Serves(rulesDir) })
	}
	covers := func(over Mount) bool { return over.Dir == mounts[i].Dir && !over.Serves(rulesDir) }
	if i < 0 || slices.ContainsFunc(mounts[i+1:], covers) {
		return Mount{}, false
	}
	return mounts[i], true
}

// Hops returns each name on the way from an absolute path to the file that it stands for, the path itself first.
// The directories in them are resolved. It stops at the edge of a mount, so a stopped one cannot block it.
func Hops(path string) []string {
	const maxLinks = 16
	mounts := Table()
	var hops []string
	for len(hops) < maxLinks {
		if !inside(mounts, path) {
			path = disk.ResolveFolders(path)
		}
		hops = append(hops, path)
		if inside(mounts, path) {
			break
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = filepath.Clean(target)
	}
	return hops
}

// Resolve returns the last of the Hops.
func Resolve(path string) string {
	hops := Hops(path)
	return hops[len(hops)-1]
}

// Inside reports whether a resolved path is in a rulesfs mount.
func Inside(path string) bool { return inside(Table(), path) }

func inside(mounts []Mount, path string) bool {
	return slices.ContainsFunc(mounts, func(m Mount) bool { return disk.Within(m.Dir, path) })
}
