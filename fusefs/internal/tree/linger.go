//go:build linux || darwin

package tree

import (
	"path"
	"syscall"
	"time"
)

// lingerLife is how long a folder that was emptied can still be named, as by the rmdir that ends `rm -r`.
const lingerLife = time.Minute

// lingers asks in the order in which a call hands a folder on: hold, then left.
func (t *Tree) lingers(s shelf) bool {
	t.mu.Lock()
	held := t.held[s] > 0
	t.mu.Unlock()
	_, emptied := t.lingering.get(s)
	return held || emptied
}

// hold keeps the folders of a name there during a call that may take it away, and until that has called left.
// If one seemed gone in between, the herald would remove it from under the tool that is saving in it.
func (t *Tree) hold(name string) (release func()) {
	innermost, _ := t.trace(path.Dir(name)).(shelf)
	count := func(change int) {
		t.mu.Lock()
		defer t.mu.Unlock()
		for in := innermost; in.name != "" && in.name != "."; in = in.parent() {
			if t.held[in] += change; t.held[in] == 0 {
				delete(t.held, in)
			}
		}
	}
	count(1)
	return func() { count(-1) }
}

// left follows the going of a name, which may have been the last in its folders.
func (t *Tree) left(name string) {
	in, _ := t.trace(path.Dir(name)).(shelf)
	for shows := false; in.name != "" && in.name != "."; in = in.parent() {
		_ = syscall.Rmdir(in.scratch().path)
		if shows = shows || in.shows(); !shows {
			t.lingering.put(in, true)
		}
	}
}
