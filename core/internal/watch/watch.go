// Package watch says which names in a tree of directories have changed, with a barrier that makes the answer complete.
//
// A listener hears of a change some time after it, so a reader that only listens is often stale. But the kernel
// queues an event before the call that caused it returns. So Barrier empties the queue itself, and every earlier
// change has then been heard. That is why this package reads inotify, and not a library's channel: to see through
// a channel takes a write to a watched file, which waits whenever that file's disk does.
//
// Whenever events are missing (an overflow, a lost watch), a Feed reports that it is lost, and its owner must look at the whole tree.
package watch

import "sync"

const maxPending = 1 << 16

// A Watcher serves any number of directories. It is safe for concurrent use.
type Watcher struct {
	queue *queue
	stir  func()

	// Held while a watch begins or ends, since the kernel gives two watches of one directory the same id.
	watching sync.Mutex
	ids      map[string]int // by directory

	// Held from the reading of events until they are in their Feeds, and over no call that can wait.
	mu      sync.Mutex
	folders map[int]folder // by id
}

// An event is about a name in a watched directory, or with "." about the directory itself.
type event struct {
	id    int
	name  string
	moved bool // the directory itself was moved away
}

// New returns a Watcher that calls stir after events, or nil if the system has none to give.
// The nil Watcher is valid, and watches nothing.
func New(stir func()) *Watcher {
	q := newQueue()
	if q == nil {
		return nil
	}
	w := &Watcher{queue: q, stir: stir, ids: map[string]int{}, folders: map[int]folder{}}
	go q.listen(w.Barrier)
	return w
}

// Close ends all watches.
func (w *Watcher) Close() {
	if w != nil {
		w.queue.close()
		w.Barrier() // it fails, and so loses every Feed
	}
}

// Barrier returns once every change that finished before the call is in its Feed.
func (w *Watcher) Barrier() {
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	heard := false
	whole := w.queue.drain(func(e event) {
		if in, watched := w.folders[e.id]; watched {
			in.hear(e)
			heard = true
		}
	})
	if !whole {
		for _, watched := range w.folders {
			watched.feed.lost, heard = true, true
		}
	}
	if heard {
		w.stir()
	}
}
