package proc

import (
	"maps"
	"slices"
	"sync"
	"syscall"
	"time"
)

const (
	inspectionLimit = time.Second
	maxAncestors    = 8
)

// A Verdict says where an open file stands after one of its descriptors was closed.
type Verdict uint8

// The verdicts.
const (
	Free   Verdict = iota // nobody who has a part in writing it has it open
	Held                  // somebody has
	Unsure                // somebody who cannot be inspected may have
	Killed                // a signal cut the writing short
)

// Holders follows the processes that share one open file, to tell its last close from the others.
//
// FUSE reports each close before it returns, but says that one was the last only afterwards. To store
// at every close would publish half of `{ a; b; } > F`, and to wait for that report would let the next
// read miss the save. So this looks at who can be expected to write more: the opener, those who have
// written, and the closer with its ancestors. The zero Holders is ready, and safe for concurrent use.
type Holders struct {
	mu      sync.Mutex
	opener  Process
	writers map[Process]bool
	latest  Thread
	wounded bool // a process that had the file was killed, and nothing was written since
}

// Opened takes the process that opened the file.
func (h *Holders) Opened(p Process) {
	h.opener, h.writers = p, map[Process]bool{p: true}
}

// Wrote takes a thread that changed the file.
func (h *Holders) Wrote(t Thread) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.wounded = false; t != h.latest {
		h.latest, h.writers[t.Status().Process] = t, true
	}
}

// Closed takes a thread that is closing a descriptor of the file.
func (h *Holders) Closed(t Thread, file File) Verdict {
	closer := t.Status()
	h.mu.Lock()
	defer h.mu.Unlock()
	if closer.Signal != 0 && h.writers[closer.Process] {
		return Killed
	}
	h.wounded = h.wounded || closer.Signal != 0 && closer.Signal != syscall.SIGPIPE
	found, opener, writers := make(chan Verdict, 1), h.opener, slices.Collect(maps.Keys(h.writers))
	go func() { found <- inspect(closer, opener, writers, file) }()
	verdict := Unsure
	select {
	case verdict = <-found:
	case <-time.After(inspectionLimit): // the kernel may make a look at a process wait for that process
	}
	if verdict == Free && h.wounded {
		return Killed
	}
	return verdict
}

func inspect(closer Status, opener Process, writers []Process, file File) Verdict {
	verdict, seen := Free, map[Process]bool{}
	suspects := append([]Process{opener}, writers...)
	for s, n := closer, 0; s.Process != opener && s.Process > 1 && n < maxAncestors; s, n = Thread(s.Parent).Status(), n+1 {
		suspects = append(suspects, s.Process)
	}
	for _, p := range suspects {
		if seen[p] {
			continue
		}
		seen[p] = true
		status := closer
		if p != closer.Process {
			status = Thread(p).Status()
		}
		if status.Gone {
			if status.Signal != 0 && slices.Contains(writers, p) {
				return Killed
			}
			continue
		}
		switch writes, known := p.writes(file); {
		case writes:
			return Held
		case !known && p != closer.Process && slices.Contains(writers, p):
			verdict = Unsure // it counts as having the file until it closes it
		}
	}
	return verdict
}
