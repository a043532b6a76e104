//go:build linux || darwin

package tree

import (
	"maps"
	"slices"
	"syscall"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/save"
)

// A Thread is what FUSE names as the caller. It is 0 for one in a namespace that this process cannot see.
type Thread uint32

// A Process is the id of a process, as opposed to that of one of its threads.
type Process uint32

// A FileID identifies a file in any process.
type FileID struct{ Device, Inode uint64 }

// A status is what is known of a thread and its process.
type status struct {
	thread          Thread
	process, parent Process
	program         string
	runnable        bool           // it has a processor, or waits for one
	gone            bool           // it has ended, or is ending
	signal          syscall.Signal // that ended it, if that can still be seen
}

// delayMeter returns a function that says how long, from now on, a busy machine has kept the thread from running.
// Its parent counts too, since the rest of a save may be the next command of a shell.
func (s status) delayMeter() func() time.Duration {
	own, parent := s.thread.delayMeter(), Thread(s.parent).delayMeter()
	return func() time.Duration { return max(0, own(), parent()) }
}

func (t Thread) delayMeter() func() time.Duration {
	start := time.Now()
	ranBefore, queuedBefore := t.times()
	return func() time.Duration {
		runnable := t.status().runnable
		ran, queued := t.times()
		if runnable && ran > 0 { // the kernel counts a wait only once that is over, so assume the worst
			return time.Since(start) - (ran - ranBefore)
		}
		return queued - queuedBefore
	}
}

// holders follows the processes that share one open file, to tell its last close from the others.
//
// FUSE reports each close before it returns, but says that one was the last only afterwards. To store
// at every close would publish half of `{ a; b; } > F`, and to wait for that report would let the next
// read miss the save. So this looks at who can be expected to write more: the opener, those who have
// written, and the closer with its ancestors.
type holders struct {
	opener     Process
	writers    map[Process]bool
	lastWriter Thread
	oneKilled  bool // a process that had the file was killed, and nothing was written since
}

func newHolders(opener Process) holders {
	return holders{opener: opener, writers: map[Process]bool{opener: true}}
}

func (h *holders) wrote(t Thread) {
	h.oneKilled = false
	if t != h.lastWriter {
		h.lastWriter, h.writers[t.status().process] = t, true
	}
}

// closed takes a thread that is closing a descriptor of the file.
func (h *holders) closed(t Thread, file FileID) save.Closing {
	closer := t.status()
	if closer.signal != 0 && h.writers[closer.process] {
		return save.Killed
	}
	h.oneKilled = h.oneKilled || closer.signal != 0 && closer.signal != syscall.SIGPIPE
	opener, writers := h.opener, slices.Collect(maps.Keys(h.writers))
	// The kernel may make a look at a process wait for that process.
	how, err := disk.Timed(time.Second, func() (save.Closing, error) {
		return inspect(closer, opener, writers, file), nil
	})
	switch {
	case err != nil:
		return save.Uncertain
	case how == save.Last && h.oneKilled:
		return save.Killed
	}
	return how
}

func inspect(closer status, opener Process, writers []Process, file FileID) save.Closing {
	const maxAncestors = 8
	suspects := append([]Process{opener}, writers...)
	for s, n := closer, 0; s.process != opener && s.process > 1 && n < maxAncestors; n++ {
		suspects, s = append(suspects, s.process), Thread(s.parent).status()
	}
	how := save.Last
	for i, p := range suspects {
		if slices.Contains(suspects[:i], p) {
			continue
		}
		now, wrote := closer, slices.Contains(writers, p)
		if p != closer.process {
			now = Thread(p).status()
		}
		if now.gone {
			if now.signal != 0 && wrote {
				return save.Killed
			}
			continue
		}
		switch writes, known := p.writes(file); {
		case writes:
			return save.NotLast
		case !known && wrote && p != closer.process:
			how = save.Uncertain // it counts as having the file until it closes it
		}
	}
	return how
}
