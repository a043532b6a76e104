package watch

import "path"

// A Feed collects the changed paths of one tree of directories. The nil Feed is always lost.
type Feed struct {
	watcher *Watcher

	// Guarded by watcher.mu.
	paths   map[string]bool
	lost    bool
	renamed bool
}

// A folder is one watched directory, under the path that its Feed knows it by.
type folder struct {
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
	w.watching.Lock()
	defer w.watching.Unlock()
	if _, taken := w.ids[dir]; taken {
		return false
	}
	id, err := w.queue.add(dir)
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, taken := w.folders[id]; taken || err != nil { // it may be watched under another name
		return false
	}
	w.ids[dir], w.folders[id] = id, folder{f, path}
	return true
}

// Remove ends a watch that Add began.
func (f *Feed) Remove(dir string) {
	w := f.watcher
	w.watching.Lock()
	defer w.watching.Unlock()
	id := w.ids[dir]
	w.mu.Lock()
	delete(w.folders, id)
	w.mu.Unlock()
	delete(w.ids, dir)
	w.queue.remove(id)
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

func (in folder) hear(e event) {
	f, changed := in.feed, path.Join(in.path, e.name)
	switch {
	case changed == ".":
		f.lost, f.renamed = true, f.renamed || e.moved
	case !f.lost:
		f.paths[changed] = true
		f.lost = len(f.paths) > maxPending
	}
}
