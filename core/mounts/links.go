package mounts

import (
	"os"
	"path/filepath"
	"slices"

	"rulesfs/core/disk"
)

// Hops returns each name on the way from an absolute path to the file that it stands for, the path itself first.
// The directories in them are resolved. It stops at the edge of a mount, so a stopped one cannot block it.
func Hops(path string) []string {
	const maxLinks = 16
	mounts := Table()
	var hops []string
	for len(hops) < maxLinks {
		if !inside(mounts, path) {
			path = filepath.Join(disk.Resolve(filepath.Dir(path)), filepath.Base(path))
		}
		if hops = append(hops, path); inside(mounts, path) {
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
