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

	"rulesfs/fusefs/internal/proc"
)

// A Reader is an editable file that is open for reading only.
type Reader interface {
	io.ReaderAt
	io.Closer
}

// OpenReader opens an editable file for reading.
func (t *Tree) OpenReader(caller proc.Thread, path string) (r Reader, err error) {
	switch p := t.orGhost(caller, path, t.walk(path)).(type) {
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

	mu   sync.Mutex
	text string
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
