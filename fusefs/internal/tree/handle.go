//go:build linux || darwin

package tree

import (
	"io/fs"
	"strings"
	"sync"
	"syscall"

	"rulesfs/core"
	"rulesfs/fusefs/internal/proc"
)

// A Handle is a file that is open for writing.
type Handle struct {
	tree    *Tree
	opener  proc.Process
	appends bool
	holders proc.Holders

	mu      sync.Mutex // one call at a time; taken before Tree.mu
	writer  writer
	written bool
	pending bool // it has changed the file since it was last found free
}

func (h *Handle) lock() (unlock func()) {
	h.mu.Lock()
	return h.mu.Unlock
}

// Open opens a file for writing. Of the flags, O_CREAT, O_EXCL, O_TRUNC and O_APPEND count.
func (t *Tree) Open(caller proc.Thread, path string, flags int, mode fs.FileMode) (*Handle, error) {
	h := &Handle{tree: t, appends: flags&syscall.O_APPEND != 0}
	err := changeAs(t, caller, t.walk(path), func(c change, p place) (err error) {
		h.opener = c.by.Process
		h.holders.Opened(h.opener)
		_, missing := p.stat()
		switch refilled, err := t.refill(c, path, p); {
		case err != nil:
			return err
		case refilled:
			flags |= syscall.O_TRUNC
		case missing == nil && flags&syscall.O_EXCL != 0:
			return fs.ErrExist
		case missing != nil && flags&syscall.O_CREAT == 0 && t.haunts(caller, path):
			return refusal(syscall.EEXIST, "a save moved this rule to another tier; open it there")
		case missing != nil && flags&syscall.O_CREAT == 0:
			return ErrReplaced
		}
		if h.writer, err = p.edit(c.step, mode); err != nil {
			t.noteRefusal(c, p, err, nil)
			return err
		}
		if h.pending = missing != nil || flags&syscall.O_TRUNC != 0; missing == nil && h.pending {
			if err = h.writer.Truncate(0); err != nil {
				_ = h.writer.Close()
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.handles[h] = path
	return h, nil
}

func (t *Tree) handlesAt(path string) (open []*Handle) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for h, at := range t.handles {
		if at == path {
			open = append(open, h)
		}
	}
	return open
}

// repath follows a rename of a file or folder. With a new path of "", it is gone.
func (t *Tree) repath(from, to string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for h, at := range t.handles {
		if rest, ok := strings.CutPrefix(at, from); ok && (rest == "" || rest[0] == '/') {
			t.handles[h] = to + rest
		}
	}
}

func (h *Handle) path() string {
	h.tree.mu.Lock()
	defer h.tree.mu.Unlock()
	return h.tree.handles[h]
}

// Size returns the length of the file, for a caller who cannot ask by its name.
func (h *Handle) Size() int64 {
	defer h.lock()()
	return h.writer.Size()
}

// ReadAt reads what the writer sees.
func (h *Handle) ReadAt(dest []byte, offset int64) (int, error) {
	defer h.lock()()
	return h.writer.ReadAt(dest, offset)
}

// WriteAt writes all of data, or fails.
func (h *Handle) WriteAt(caller proc.Thread, data []byte, offset int64) error {
	defer h.lock()()
	h.changedBy(caller)
	if h.written = true; h.appends {
		return h.writer.Append(data) // the kernel's idea of the end may be old
	}
	_, err := h.writer.WriteAt(data, offset)
	return err
}

// Truncate changes the file's length.
func (h *Handle) Truncate(caller proc.Thread, size int64) error {
	defer h.lock()()
	h.changedBy(caller)
	return h.writer.Truncate(size)
}

func (h *Handle) changedBy(caller proc.Thread) {
	if savesWhenDone(h.writer) {
		h.pending = true
		h.holders.Wrote(caller)
	}
}

// Closed takes the close of one descriptor. If that was the last, a rule is saved before it returns.
func (h *Handle) Closed(caller proc.Thread, file proc.File) error {
	defer h.lock()()
	if !h.written {
		// A close before any write is a shell setting up `>`. Its next command is not part of this undo step.
		h.tree.bursts.forget(h.opener)
	}
	if !savesWhenDone(h.writer) {
		return nil
	}
	defer h.tree.hold(h.path())()
	if !h.pending {
		h.tree.haunt(h.opener, h.path())
		return nil
	}
	how := core.LastClose
	switch verdict := h.holders.Closed(caller, file); {
	case verdict == proc.Killed:
		how = core.KilledClose
	case verdict == proc.Unsure, verdict == proc.Held && h.written && len(h.tree.handlesAt(h.path())) > 1:
		how = core.UncertainClose // what is held may be another open of the same file
	case verdict == proc.Held:
		return nil
	}
	h.pending = how == core.UncertainClose
	return h.saved(h.writer.CloseDescriptor(how))
}

// Sync is the writer's word that the file is whole.
func (h *Handle) Sync() error {
	defer h.lock()()
	defer h.tree.hold(h.path())()
	return h.saved(h.writer.Sync())
}

// Release ends the Handle: its last descriptor is gone.
func (h *Handle) Release() error {
	defer h.lock()()
	defer h.tree.hold(h.path())()
	err := h.writer.Close()
	if h.pending {
		err = h.saved(err)
	}
	h.tree.mu.Lock()
	defer h.tree.mu.Unlock()
	delete(h.tree.handles, h)
	return err
}

func (h *Handle) saved(err error) error {
	if err == nil {
		h.tree.touch()
		h.tree.haunt(h.opener, h.path())
	}
	return err
}
