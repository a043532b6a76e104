package catalog

import (
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"rulesfs/core/disk"
)

const (
	barrierTimeout = time.Second
	maxPending     = 1 << 16
)

// A Watcher says which names have changed, in any number of directories. It is safe for concurrent use.
//
// Events arrive some time after their change, so a reader that only listens is often stale. Barrier writes to a
// private marker file that shares the directories' event queue, and waits for that event: the queue is ordered,
// so every earlier change has then been heard. Whenever that proof fails (an overflow, a timeout, a lost watch),
// a feed reports that it is lost, and its owner must scan everything.
type Watcher struct {
	events  *fsnotify.Watcher
	wake    func()
	crossed chan bool // false: the queue overflowed

	// One barrier runs at a time, because two equal events in a row merge into one.
	barrier sync.Mutex
	timer   *time.Timer
	closed  bool

	// Shared with the goroutine that listens. Never call fsnotify under it: fsnotify can
	// hold its own lock while it waits for that goroutine.
	mu      sync.Mutex
	marker  *os.File
	folders map[string]watchedFolder // by directory
	taken   map[string]bool          // their identities: inotify has one watch for a directory, whatever its path
}

// NewWatcher returns a Watcher that calls wake after each event, or nil if the system has none to give.
// The nil Watcher is valid, and watches nothing.
func NewWatcher(wake func()) *Watcher {
	if runtime.GOOS != "linux" {
		return nil // only inotify orders events across watches
	}
	events, err := fsnotify.NewWatcher() // unbuffered, so that an overflow is heard in its turn
	if err != nil {
		return nil
	}
	w := &Watcher{events: events, wake: wake, crossed: make(chan bool, 1), timer: time.NewTimer(0)}
	w.folders, w.taken = map[string]watchedFolder{}, map[string]bool{}
	go w.listen()
	w.replaceMarker()
	if w.marker == nil {
		w.Close()
		return nil
	}
	return w
}

// Close ends all watches.
func (w *Watcher) Close() {
	if w != nil {
		w.barrier.Lock()
		defer w.barrier.Unlock()
		w.closed = true
		w.loseAll()
		_ = w.events.Close()
		_ = w.marker.Close()
	}
}

// Barrier returns once every change that finished before the call is in its feed.
func (w *Watcher) Barrier() {
	if w == nil {
		return
	}
	w.barrier.Lock()
	defer w.barrier.Unlock()
	if w.closed {
		return
	}
	if _, err := w.marker.WriteAt([]byte{0}, 0); err == nil {
		w.timer.Reset(barrierTimeout)
		defer w.timer.Stop()
		select {
		case whole := <-w.crossed:
			if whole {
				return
			}
		case <-w.timer.C:
		}
	}
	w.loseAll()
	w.replaceMarker() // the event may still come, and must not release a later barrier
}

func (w *Watcher) replaceMarker() {
	marker, err := os.CreateTemp("/dev/shm", "rulesfs-barrier-") // in memory, so that it waits for no disk
	if err != nil {
		marker, err = os.CreateTemp("", "rulesfs-barrier-")
	}
	if err == nil {
		err = w.events.Add(marker.Name())
		_ = os.Remove(marker.Name()) // the watch follows the open file, and a crash leaves nothing behind
	}
	if err != nil {
		_ = marker.Close()
		marker = nil // writes to it fail, so each barrier loses the feeds and tries again
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	_ = w.marker.Close()
	w.marker = marker
	select {
	case <-w.crossed:
	default:
	}
}

func (w *Watcher) listen() {
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			w.hear(event)
		case _, open := <-w.events.Errors:
			if !open {
				return
			}
			w.loseAll()
			w.release(false)
			w.wake()
		}
	}
}

func (w *Watcher) hear(event fsnotify.Event) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.marker != nil && event.Name == filepath.Clean(w.marker.Name()) {
		if event.Has(fsnotify.Write) {
			w.release(true)
		}
		return
	}
	if itself, ok := w.folders[event.Name]; ok {
		itself.hear(".", event.Op)
	}
	if parent, ok := w.folders[filepath.Dir(event.Name)]; ok {
		parent.hear(filepath.Base(event.Name), event.Op)
	}
	w.wake()
}

func (w *Watcher) release(whole bool) {
	select {
	case w.crossed <- whole:
	default:
	}
}

func (w *Watcher) loseAll() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, watched := range w.folders {
		watched.feed.lost = true
	}
}

// A feed collects the changed paths of one tree of directories. The nil feed is always lost.
type feed struct {
	watcher *Watcher
	heard   // guarded by watcher.mu
}

// heard is what a feed has collected.
type heard struct {
	changed names
	lost    bool // it has missed some, and stays lost
	renamed bool // the top directory was moved away with its files in it, as opposed to removed
}

// A watchedFolder is one watched directory, under the path that its feed knows it by.
type watchedFolder struct {
	feed           *feed
	path, identity string
}

// hear takes an event about a name in the folder, or with "." about the folder itself.
func (in watchedFolder) hear(name string, op fsnotify.Op) {
	f, changed := in.feed, path.Join(in.path, name)
	switch {
	case changed == ".":
		f.lost, f.renamed = true, f.renamed || op.Has(fsnotify.Rename)
	case !f.lost:
		f.changed[changed] = true
		f.lost = len(f.changed) > maxPending
	}
}

func (w *Watcher) newFeed() *feed {
	if w == nil {
		return nil
	}
	return &feed{watcher: w, heard: heard{changed: names{}}}
}

// add starts to watch dir, which has no symlinks, and to report it as path. It fails if no watch can be had.
func (f *feed) add(dir, path string) bool {
	if f == nil {
		return false
	}
	w, identity := f.watcher, disk.Identity(dir)
	w.mu.Lock()
	_, taken := w.folders[dir]
	if taken = taken || w.taken[identity]; !taken {
		w.folders[dir], w.taken[identity] = watchedFolder{f, path, identity}, true
	}
	w.mu.Unlock()
	if !taken && w.events.Add(dir) != nil {
		f.remove(dir)
		return false
	}
	return !taken
}

func (f *feed) remove(dir string) {
	_ = f.watcher.events.Remove(dir) // the kernel drops the watch of a deleted directory by itself
	f.watcher.mu.Lock()
	defer f.watcher.mu.Unlock()
	delete(f.watcher.taken, f.watcher.folders[dir].identity)
	delete(f.watcher.folders, dir)
}

// take returns the paths that changed since the last call.
func (f *feed) take() heard {
	if f == nil {
		return heard{lost: true}
	}
	f.watcher.mu.Lock()
	defer f.watcher.mu.Unlock()
	taken := f.heard
	f.changed = names{}
	return taken
}

// A NameWatch follows a few names in one directory, as a hint: it has no barrier, and may miss a change.
// It is not safe for concurrent use.
type NameWatch struct {
	Watcher *Watcher

	feed    *feed
	watched []string
}

// Changed reports whether one of the names, or anything directly in one, has changed since the last call.
func (n *NameWatch) Changed(dir string, names ...string) (changed bool) {
	events := n.feed.take()
	for path := range events.changed {
		first, _, _ := strings.Cut(path, "/")
		changed = changed || slices.Contains(names, first)
	}
	if events.lost {
		for _, watched := range n.watched {
			n.feed.remove(watched)
		}
		n.feed, n.watched = n.Watcher.newFeed(), nil
	}
	for _, name := range append([]string{"."}, names...) {
		path := filepath.Join(dir, name)
		if slices.Contains(n.watched, path) {
			continue
		}
		if info, err := os.Lstat(path); err == nil && info.IsDir() && n.feed.add(path, name) {
			n.watched = append(n.watched, path)
		}
	}
	return changed
}
