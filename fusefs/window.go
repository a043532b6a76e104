//go:build linux || darwin

package fusefs

import (
	"container/list"
	"maps"
	"sync"

	"rulesfs/fusefs/internal/tree"
)

// maxShown bounds the names in all windows together, so that a walk of the whole mount does not make each change costly.
const maxShown = 50_000

// windows has, for each directory that someone may be watching, the names that the kernel's events have told of.
// Where the tree differs from that, watchers are owed an event. It is safe for concurrent use.
type windows struct {
	mu     sync.Mutex
	open   map[*dir]*window
	order  list.List // of *dir, the last to be shown first
	shown  int
	former map[*constant]bool // versions that were replaced while the kernel held them, perhaps for a watcher
}

type window struct {
	names map[string]uint32 // their file types
	place *list.Element     // nil for one that is never closed
}

func (w *windows) has(d *dir) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.open[d] != nil
}

// show opens a window on a directory. One that is open keeps its names: others may be watching who have not listed it again.
func (w *windows) show(d *dir, listing []tree.Listed, forGood bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if known := w.open[d]; known != nil {
		if known.place != nil {
			w.order.MoveToFront(known.place)
		}
		return
	}
	opened := &window{names: make(map[string]uint32, len(listing))}
	for _, l := range listing {
		opened.names[l.Name] = fileTypes[l.Kind]
	}
	if w.open == nil {
		w.open = map[*dir]*window{}
	}
	if w.open[d] = opened; forGood {
		return
	}
	opened.place, w.shown = w.order.PushFront(d), w.shown+opened.weight()
	for w.shown > maxShown && w.order.Len() > 1 {
		w.remove(w.order.Back().Value.(*dir))
	}
}

// weight counts the listing itself as many names, since it costs as much.
func (w *window) weight() int { return 100 + len(w.names) }

func (w *windows) close(d *dir) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.remove(d)
}

func (w *windows) remove(d *dir) {
	if closed := w.open[d]; closed != nil && closed.place != nil {
		w.order.Remove(closed.place)
		w.shown -= closed.weight()
	}
	delete(w.open, d)
}

// told records an event that the kernel is about to raise: a name has come, or with no type has gone.
func (w *windows) told(d *dir, name string, fileType uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	in := w.open[d]
	if in == nil {
		return
	}
	before := in.weight()
	if delete(in.names, name); fileType != 0 {
		in.names[name] = fileType
	}
	if in.place != nil {
		w.shown += in.weight() - before
	}
}

// believes returns the type that the watchers of a directory take a name to have, or 0 for none.
func (w *windows) believes(d *dir, name string) (fileType uint32, open bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if in := w.open[d]; in != nil {
		return in.names[name], true
	}
	return 0, false
}

func (w *windows) dirs() (all []*dir) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for d := range w.open {
		all = append(all, d)
	}
	return all
}

// differences returns the names that have gone from a directory unannounced, and those that have come.
func (w *windows) differences(d *dir, listing []tree.Listed) (gone map[string]uint32, come []tree.Listed) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.open[d] == nil {
		return nil, nil
	}
	gone = maps.Clone(w.open[d].names)
	for _, l := range listing {
		if gone[l.Name] == fileTypes[l.Kind] {
			delete(gone, l.Name)
		} else {
			come = append(come, l)
		}
	}
	return gone, come
}

// owe records whether the watchers of an old version are still to be told that it was replaced.
func (w *windows) owe(c *constant, owed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.former == nil {
		w.former = map[*constant]bool{}
	}
	if delete(w.former, c); owed {
		w.former[c] = true
	}
}

// nextOwed returns the same version until it is owed no more, or nil.
func (w *windows) nextOwed() (next *constant) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for c := range w.former {
		if next == nil || c.StableAttr().Ino < next.StableAttr().Ino {
			next = c
		}
	}
	return next
}
