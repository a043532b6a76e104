package catalog

import (
	"path"

	"github.com/fsnotify/fsnotify"
)

// A Feed collects the changed paths of one tree of directories. The nil Feed is always lost.
type Feed struct {
	watcher *Watcher

	// Guarded by watcher.mu.
	paths   map[string]bool
	lost    bool
	renamed bool
}

// A watchedFolder is one watched directory, under the path that its Feed knows it by.
type watchedFolder struct {
	feed *Feed
	path string
}

// NewFeed returns a Feed that watches nothing yet.
func (w *Watcher) NewFeed() *Feed {
	if w == nil {
		return nil
	}
	return &Feed{watcher: w, paths: map[string]bool{}}
}

// Add starts to watch dir, which has no symlinks, and to report it as path; the tree's top is ".".
// It fails if no watch can be had.
func (f *Feed) Add(dir, path string) bool {
	if f == nil {
		return false
	}
	w := f.watcher
	w.mu.Lock()
	_, taken := w.folders[dir]
	if !taken {
		w.folders[dir] = watchedFolder{f, path}
	}
	w.mu.Unlock()
	if taken {
		return false
	}
	if w.events.Add(dir) != nil {
		f.Remove(dir)
		return false
	}
	return true
}

// Remove ends a watch that Add began.
func (f *Feed) Remove(dir string) {
	_ = f.watcher.events.Remove(dir) // the kernel drops the watch of a deleted directory by itself
	f.watcher.mu.Lock()
	defer f.watcher.mu.Unlock()
	delete(f.watcher.folders, dir)
}

// Take returns the paths that changed since the last call. A lost Feed has missed some, and stays lost.
func (f *Feed) Take() (paths map[string]bool, lost bool) {
	if f == nil {
		return nil, true
	}
	f.watcher.mu.Lock()
	defer f.watcher.mu.Unlock()
	if len(f.paths) > 0 {
		paths, f.paths = f.paths, map[string]bool{}
	}
	return paths, f.lost
}

// Renamed reports whether the top directory was moved away, as opposed to removed.
func (f *Feed) Renamed() bool {
	if f == nil {
		return false
	}
	f.watcher.mu.Lock()
	defer f.watcher.mu.Unlock()
	return f.renamed
}

// hear takes an event about a name in the folder, or with "." about the folder itself.
func (in watchedFolder) hear(name string, op fsnotify.Op) {
	f, changed := in.feed, path.Join(in.path, name)
	switch {
	case changed == ".":
		f.lost, f.renamed = true, f.renamed || op.Has(fsnotify.Rename)
	case !f.lost:
		f.paths[changed] = true
		f.lost = len(f.paths) > maxPending
	}
}
