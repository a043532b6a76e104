package save

import (
	"slices"
	"sync"
	"time"

	"rulesfs/core/catalog"
)

const (
	// returnWait is how long a name may be away and still be in mid-save.
	returnWait = 250 * time.Millisecond
	// editorWait is the same for a name that a live process has made a backup of. On a busy machine, emacs needs it.
	editorWait = 1500 * time.Millisecond
	// releaseWait is how long the kernel may take to report that a file's last descriptor is gone.
	releaseWait = time.Second
	// othersWait bounds the wait of readers in other processes, who cannot do without the disk.
	othersWait = 2 * time.Second
)

// A wait keeps readers back until it is known whether a change is finished.
type wait struct {
	at    key
	gone  *departure // if it is for one
	until time.Time
	known chan struct{}
	end   func()
}

// beginWait needs the mutex, and so does ending the wait.
func (k *Saves) beginWait(at key, gone *departure, patience time.Duration) *wait {
	w := &wait{at: at, gone: gone, until: time.Now().Add(patience), known: make(chan struct{})}
	w.end = sync.OnceFunc(func() {
		delete(k.waits, w)
		close(w.known)
	})
	k.waits[w] = true
	return w
}

// Await returns when it is known what became of the changes to these scopes that were acknowledged before the call.
func (k *Saves) Await(scopes ...*catalog.Catalog) {
	k.await(func(w *wait) bool { return slices.Contains(scopes, w.at.in) })
}

// Settle is Await for the saves of one rule.
func (k *Saves) Settle(at Place) {
	k.await(func(w *wait) bool { return w.at == at.key() && w.gone == nil })
}

func (k *Saves) await(matters func(*wait) bool) {
	var waits []*wait
	k.mu.Lock()
	for w := range k.waits {
		if matters(w) {
			waits = append(waits, w)
		}
	}
	k.mu.Unlock()
	for _, w := range waits {
		select {
		case <-w.known:
		case <-time.After(time.Until(w.until)):
			if w.gone != nil {
				k.expire(w.gone) // its timer is due, but may not have run yet
			}
		}
	}
}
