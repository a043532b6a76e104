package mountpoint

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rulesfs/core"
)

// Hops returns each name on the way from an absolute path to the file that it stands for, the path itself first.
// The directories in them are resolved. It stops at the edge of a mount, so a stopped one cannot block it.
func Hops(path string) []string {
	const maxLinks = 16
	mounts := table()
	var hops []string
	for len(hops) < maxLinks {
		if !inside(mounts, path) {
			path = filepath.Join(core.ResolvePath(filepath.Dir(path)), filepath.Base(path))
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
func Inside(path string) bool { return inside(table(), path) }

func inside(mounts []Mount, path string) bool {
	return slices.ContainsFunc(mounts, func(m Mount) bool { return core.Within(m.Dir, path) })
}

// CheckNotARule refuses to let the prompt take the place of a file that a rule links to, since the rule would go with it.
func CheckNotARule(store *core.Store, path string) error {
	entries, _ := os.ReadDir(store.Dir())
	for _, entry := range entries {
		link := filepath.Join(store.Dir(), entry.Name())
		if entry.Type()&fs.ModeSymlink != 0 && slices.Contains(Hops(link), Hops(path)[0]) {
			return fmt.Errorf("the rule %s is a link to %s, and would be lost; remove that link first", core.DisplayPath(link), core.DisplayPath(path))
		}
	}
	return nil
}
