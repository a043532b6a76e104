package catalog

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// This file says which names in a tree of directories have changed, with a barrier that makes the answer complete.
//
// Events arrive some time after the change that they report, so a reader that only listens is often
// stale. Barrier writes to a private marker file that shares the directories' event queue, and waits
// for that event: the queue is ordered, so every earlier change has then been heard.
//
// Whenever that proof fails (an overflow, a deadline, a lost watch), a Feed reports that it is lost,
// and its owner must look at the whole tree.

const (
	barrierDeadline = time.Second
	maxPending      = 1 << 16
)

// A Watcher serves any number of directories. It is safe for concurrent use.
type Watcher struct {
	events  *fsnotify.Watcher
	stir    func()
	crossed chan bool // false: the queue overflowed

	// One barrier runs at a time, because two equal events in a row merge into one.
	barrier  sync.Mutex
	deadline *time.Timer
	closed   bool

	// Shared with the goroutine that listens. Never call fsnotify under it: fsnotify can
	// hold its own lock while it waits for that goroutine.
	mu      sync.Mutex
	marker  *os.File
	folders map[string]watchedFolder // by directory
}

// NewWatcher returns a Watcher that calls stir after each event, or nil if the system has none to give.
// The nil Watcher is valid, and watches nothing.
func NewWatcher(stir func()) *Watcher {
	if runtime.GOOS != "linux" {
		return nil // only inotify orders events across watches
	}
	events, err := fsnotify.NewWatcher() // unbuffered, so that an overflow is heard in its turn
	if err != nil {
		return nil
	}
	w := &Watcher{events: events, stir: stir, crossed: make(chan bool, 1), deadline: time.NewTimer(0), folders: map[string]watchedFolder{}}
	go w.listen()
	if w.replaceMarker(); w.marker == nil {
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

// Barrier returns once every change that finished before the call is in its Feed.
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
		w.deadline.Reset(barrierDeadline)
		defer w.deadline.Stop()
		select {
		case whole := <-w.crossed:
			if whole {
				return
			}
		case <-w.deadline.C:
		}
	}
	w.loseAll()
	w.replaceMarker() // the event may still come, and must not release a later barrier
}

func (w *Watcher) replaceMarker() {
	marker, err := os.CreateTemp("/dev/shm", "rulesfs-barrier-") // in memory: a write to a disk waits whenever that disk does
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
			w.stir()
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
	w.stir()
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
