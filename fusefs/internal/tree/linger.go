//go:build linux || darwin

package tree

import (
	"path"
	"syscall"
	"time"
)

// lingerLife is how long a folder that was emptied can still be named, as by the rmdir that ends `rm -r`.
const lingerLife = time.Minute

// foldersOf returns the folders of a tier that hold a name, the innermost first.
func (t *Tree) foldersOf(name string) (folders []shelf) {
	for in, _ := t.trace(path.Dir(name)).(shelf); in.name != "" && in.name != "."; in = in.parent() {
		folders = append(folders, in)
	}
	return folders
}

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
	folders := t.foldersOf(name)
	count := func(change int) {
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, in := range folders {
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
	shows := false
	for _, in := range t.foldersOf(name) {
		_ = syscall.Rmdir(in.scratch().path)
		if shows = shows || in.shows(); !shows {
			t.lingering.put(in, true)
		}
	}
}
