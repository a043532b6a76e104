package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// NameWatch follows a few names in one directory, as a hint: it has no barrier, and may miss a change.
// It is not safe for concurrent use.
type NameWatch struct {
	Watcher *Watcher

	feed    *Feed
	watched []string
}

// Changed reports whether one of the names, or anything directly in one that is a folder, has changed since the last call.
func (n *NameWatch) Changed(dir string, names ...string) (changed bool) {
	paths, lost := n.feed.Take()
	for path := range paths {
		first, _, _ := strings.Cut(path, "/")
		changed = changed || slices.Contains(names, first)
	}
	if lost {
		for _, watched := range n.watched {
			n.feed.Remove(watched)
		}
		n.feed, n.watched = n.Watcher.NewFeed(), nil
	}
	for _, name := range append([]string{"."}, names...) {
		path := filepath.Join(dir, name)
		if slices.Contains(n.watched, path) {
			continue
		}
		if info, err := os.Lstat(path); err == nil && info.IsDir() && n.feed.Add(path, name) {
			n.watched = append(n.watched, path)
		}
	}
	return changed
}
