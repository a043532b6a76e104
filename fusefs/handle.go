//go:build linux || darwin

package fusefs

import (
	"context"
	"errors"
	"io"
	"slices"
	"syscall"

	"rulesfs/core"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
)

// A reader is a file that is open for reading only. Each pass over it sees one version.
type reader struct {
	file *file
	text string // guarded by fsys.mu
}

func (r *reader) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	defer r.file.fsys.lock()()
	if offset == 0 {
		if text, err := r.file.read(); err == nil {
			r.text = text
		}
	}
	return readText(r.text, dest, offset), 0
}

func (r *reader) Fsync(context.Context, uint32) syscall.Errno { return 0 }

// A handle is a file that is open for writing. Its calls ignore cancellation:
// any signal to the caller cancels, and a save must not stop half way for that.
type handle struct {
	file    *file
	opener  process
	appends bool

	// Guarded by fsys.mu.
	used   bool // it has written
	saving bool // it has written or truncated
}

var _ interface {
	fs.FileReader
	fs.FileWriter
	fs.FileFlusher
	fs.FileFsyncer
	fs.FileReleaser
} = (*handle)(nil)

func (h *handle) Read(_ context.Context, dest []byte, offset int64) (fuse.ReadResult, syscall.Errno) {
	defer h.file.fsys.lock()()
	n, err := h.file.writer.ReadAt(dest, offset)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return fuse.ReadResultData(dest[:n]), h.file.answer("read", err)
}

func (h *handle) Write(_ context.Context, data []byte, offset int64) (uint32, syscall.Errno) {
	defer h.file.fsys.lock()()
	if h.used, h.saving = true, true; h.appends {
		offset = h.file.writer.Size() // the kernel's idea of the end may be old
	}
	n, err := h.file.writer.WriteAt(data, offset)
	return uint32(n), h.file.answer("write", err)
}

func (h *handle) Flush(context.Context) syscall.Errno {
	defer h.file.fsys.lock()()
	if !h.used {
		// A close before any write is a shell setting up `>`. Its next command is not part of this undo step.
		delete(h.file.fsys.bursts, h.opener)
	}
	return h.file.answer("save", h.file.writer.Flush())
}

func (h *handle) Fsync(context.Context, uint32) syscall.Errno {
	defer h.file.fsys.lock()()
	return h.file.answer("save", h.file.writer.Sync())
}

func (h *handle) Release(context.Context) syscall.Errno {
	defer h.file.fsys.lock()()
	return h.file.answer("save", h.release())
}

// release ends the save with the last handle that took part in it. One that is merely open holds nothing up.
func (h *handle) release() error {
	f, w := h.file, h.file.writer
	f.handles = slices.DeleteFunc(f.handles, func(other *handle) bool { return other == h })
	if len(f.handles) == 0 {
		f.writer = nil
		return finishSave(w, f.link, f.saver)
	}
	p, _ := f.place()
	// A bare truncation is no save while another handle may be about to write.
	finished := h.saving && w.Size() > 0 && !slices.ContainsFunc(f.handles, func(other *handle) bool { return other.saving })
	if _, isRule := p.(rulePlace); !isRule || !finished {
		return nil
	}
	err := finishSave(w, f.link, h.opener)
	if next, editErr := p.edit(&core.Step{}, f.last.Mode); editErr == nil {
		f.writer = next // else the rule has moved, and the closed Draft sends later text to history
	}
	return err
}
