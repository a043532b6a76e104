//go:build linux || darwin

package tree

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"syscall"

	"rulesfs/core"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// A place is where the bytes of an editable name live: a ruleFile, a setting, or scratch.
type place interface {
	node
	Read() (string, error)
	setAttr(save.AttrChange) error
	// edit opens the file for writing, and creates it with mode if need be.
	edit(step *store.Step, mode fs.FileMode) (writer, error)
	// replace stores a whole text, and leaves the file open.
	replace(step *store.Step, text []byte, info core.Info) (writer, error)
}

// A writer is a place that is open for writing.
type writer interface {
	io.ReaderAt
	io.WriterAt
	Size() int64
	Truncate(size int64) error
	Sync() error
	Close() error
}

// A wholeWriter stores only when its writer is done, and so needs to know which close is the last.
type wholeWriter interface{ CloseDescriptor(save.Closing) error }

// A Handle is a file that is open for writing.
type Handle struct {
	tree    *Tree
	appends bool

	mu      sync.Mutex // one call at a time
	holders holders
	writer  writer
	written bool
	pending bool // it has changed the file since that was last found closed
}

func (h *Handle) lock() (unlock func()) {
	h.mu.Lock()
	return h.mu.Unlock
}

// Open opens a file for writing. Of the flags, O_CREAT, O_EXCL, O_TRUNC and O_APPEND count.
func (t *Tree) Open(caller Thread, path string, flags int, mode fs.FileMode) (*Handle, error) {
	h := &Handle{tree: t, appends: flags&syscall.O_APPEND != 0}
	err := changeAs(t, caller, t.walk(path), func(c change, p place) error {
		h.holders = newHolders(c.by.process)
		isNew := !exists(p)
		recreates, err := t.recreateSetting(c, path, p)
		switch {
		case err != nil:
			return err
		case recreates:
			flags |= syscall.O_TRUNC
		case !isNew && flags&syscall.O_EXCL != 0:
			return fs.ErrExist
		case isNew && flags&syscall.O_CREAT == 0:
			if _, moved := t.movedBy(caller, path); moved {
				return refusal(syscall.EEXIST, "a save moved this rule to another tier; open it there")
			}
			return ErrReplaced
		}
		if h.writer, err = p.edit(c.step, mode); err != nil {
			t.noteRefusal(c, p, err, nil)
			return err
		}
		h.pending = isNew || flags&syscall.O_TRUNC != 0
		if h.pending && !isNew {
			if err = h.writer.Truncate(0); err != nil {
				_ = h.writer.Close()
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	defer t.lock()()
	t.handles[h] = path
	return h, nil
}

func (t *Tree) handlesAt(path string) (open []*Handle) {
	defer t.lock()()
	for h, at := range t.handles {
		if at == path {
			open = append(open, h)
		}
	}
	return open
}

// moveHandles follows a rename of a file or folder. With a new path of "", it is gone.
func (t *Tree) moveHandles(from, to string) {
	defer t.lock()()
	for h, at := range t.handles {
		if rest, ok := strings.CutPrefix(at, from); ok && (rest == "" || rest[0] == '/') {
			t.handles[h] = to + rest
		}
	}
}

func (h *Handle) path() string {
	defer h.tree.lock()()
	return h.tree.handles[h]
}

func (h *Handle) replaceWriter(w writer) {
	_ = h.writer.Close()
	h.writer = w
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
func (h *Handle) WriteAt(caller Thread, data []byte, offset int64) error {
	defer h.lock()()
	h.changedBy(caller)
	h.written = true
	if h.appends {
		if draft, ok := h.writer.(*save.Draft); ok {
			return draft.Append(data)
		}
		offset = h.writer.Size() // the kernel's idea of the end may be old
	}
	_, err := h.writer.WriteAt(data, offset)
	return err
}

// Truncate changes the file's length.
func (h *Handle) Truncate(caller Thread, size int64) error {
	defer h.lock()()
	h.changedBy(caller)
	return h.writer.Truncate(size)
}

func (h *Handle) changedBy(caller Thread) {
	if _, ok := h.writer.(wholeWriter); ok {
		h.pending = true
		h.holders.wrote(caller)
	}
}

// CloseDescriptor takes the close of one descriptor. If that was the last, a rule is saved before it returns.
func (h *Handle) CloseDescriptor(caller Thread, file FileID) error {
	defer h.lock()()
	if !h.written {
		// A close before any write is a shell setting up `>`. Its next command is not part of this undo step.
		h.tree.steps.forget(h.holders.opener)
	}
	w, ok := h.writer.(wholeWriter)
	if !ok {
		return nil
	}
	defer h.tree.pinFolders(h.path())()
	if !h.pending {
		h.tree.keepOldPath(h.holders.opener, h.path())
		return nil
	}
	how := h.holders.closed(caller, file)
	if how == save.NotLast {
		if !h.written || len(h.tree.handlesAt(h.path())) <= 1 {
			return nil
		}
		how = save.Uncertain // what is held may be another open of the same file
	}
	h.pending = how == save.Uncertain
	return h.saved(w.CloseDescriptor(how))
}

// Sync is the writer's word that the file is whole.
func (h *Handle) Sync() error {
	defer h.lock()()
	defer h.tree.pinFolders(h.path())()
	return h.saved(h.writer.Sync())
}

// Close ends the Handle: its last descriptor is gone.
func (h *Handle) Close() error {
	defer h.lock()()
	defer h.tree.pinFolders(h.path())()
	err := h.writer.Close()
	if h.pending {
		err = h.saved(err)
	}
	defer h.tree.lock()()
	delete(h.tree.handles, h)
	return err
}

func (h *Handle) saved(err error) error {
	if err == nil {
		h.tree.touch()
		h.tree.keepOldPath(h.holders.opener, h.path())
	}
	return err
}

// A Reader is an editable file that is open for reading.
type Reader interface {
	io.ReaderAt
	io.Closer
}

// OpenReader opens an editable file for reading only.
func (t *Tree) OpenReader(caller Thread, path string) (r Reader, err error) {
	n := t.seenBy(caller, path, t.walk(path))
	if shown, ok := n.(readOnly); ok {
		n = shown.of
	}
	switch p := n.(type) {
	case scratch:
		r, err = os.OpenFile(p.path, os.O_RDONLY|syscall.O_NOFOLLOW, 0)
	case place:
		whole := &wholeReader{place: p}
		whole.text, err = p.Read()
		r = whole
	default:
		err = fs.ErrNotExist
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = ErrReplaced
	}
	return r, err
}

// A wholeReader gives one version to each pass over a file.
type wholeReader struct {
	place place
	mu    sync.Mutex
	text  string
}

func (r *wholeReader) ReadAt(dest []byte, offset int64) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if offset == 0 {
		if text, err := r.place.Read(); err == nil {
			r.text = text
		}
	}
	return strings.NewReader(r.text).ReadAt(dest, offset)
}

func (r *wholeReader) Close() error { return nil }
