package watch

// A Feed collects the changed names of one directory. The nil Feed is always lost.
type Feed struct {
	watcher *Watcher
	dir     string

	// Guarded by watcher.mu.
	names map[string]bool
	lost  bool
}

// Add starts to watch dir, a path without symlinks. It returns nil if no watch can be had.
func (w *Watcher) Add(dir string) *Feed {
	if w == nil {
		return nil
	}
	feed := &Feed{watcher: w, dir: dir, names: map[string]bool{}}
	w.mu.Lock()
	taken := w.feeds[dir] != nil
	if !taken {
		w.feeds[dir] = feed
	}
	w.mu.Unlock()
	if taken {
		return nil
	}
	if w.events.Add(dir) != nil {
		feed.Close()
		return nil
	}
	return feed
}

// Take returns the names that changed since the last call. A lost Feed has missed some, and stays lost.
func (f *Feed) Take() (names map[string]bool, lost bool) {
	if f == nil {
		return nil, true
	}
	f.watcher.mu.Lock()
	defer f.watcher.mu.Unlock()
	if len(f.names) > 0 {
		names, f.names = f.names, map[string]bool{}
	}
	return names, f.lost
}

// Close ends the watch.
func (f *Feed) Close() {
	if f == nil {
		return
	}
	_ = f.watcher.events.Remove(f.dir) // the kernel drops the watch of a deleted directory by itself
	f.watcher.mu.Lock()
	defer f.watcher.mu.Unlock()
	delete(f.watcher.feeds, f.dir)
}
