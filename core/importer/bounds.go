package importer

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
)

const outside = "outside the source"

// bounds are the real directory that a source's links and imports may not leave. The empty bounds allow all.
type bounds string

// boundsOf returns the checkout that a named path is in, else the project whose tool reads it, else its own folder.
func boundsOf(path string, isDir bool) bounds {
	from, own := path, path
	switch at, around := siteAt(path), rulesFolderAround(path); {
	case around.place != nil:
		from, own = around.project, around.project
	case at.place != nil:
		from, own = at.project, at.project
	case isToolsFolder(filepath.Base(path)):
		from, own = filepath.Dir(path), filepath.Dir(path)
	case !isDir:
		from, own = filepath.Dir(path), filepath.Dir(disk.Resolve(path))
	}
	for ; !isHome(from); from = filepath.Dir(from) {
		if isCheckout(from) {
			return bounds(disk.Resolve(from))
		}
	}
	return bounds(disk.Resolve(own))
}

// refusal says why a real path may not be read, or returns "". A clone's own secrets are as private as those outside it.
func (b bounds) refusal(resolved string) string {
	if b == "" {
		return ""
	}
	if !disk.Within(string(b), resolved) {
		return outside
	}
	for element := range strings.SplitSeq(strings.TrimPrefix(resolved, string(b)), string(filepath.Separator)) {
		if slices.Contains(versionFolders, element) || strings.HasPrefix(element, ".env") {
			return "which may hold secrets"
		}
	}
	return ""
}

func isCheckout(dir string) bool {
	return slices.ContainsFunc(versionFolders, func(name string) bool { return exists(filepath.Join(dir, name)) })
}

// isHome also holds for the root: neither is a repository, even if dotfiles are kept in one there.
func isHome(dir string) bool {
	home, err := os.UserHomeDir()
	return dir == filepath.Dir(dir) || err == nil && disk.Resolve(dir) == disk.Resolve(home)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
