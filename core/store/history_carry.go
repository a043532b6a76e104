package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Carry gives the versions of a rule or a folder to its new name. If that has some of its own, the
// old name keeps them too, since the two sets could not be told apart again. If it fails, they stay where they were.
func (h *History) Carry(scope, from, to string) {
	source, dest := h.State.Path(folder(scope, from)), h.State.Path(folder(scope, to))
	switch {
	case from == to || !h.Has(scope, from):
	case h.Has(scope, to):
		share(source, dest)
	case os.MkdirAll(filepath.Dir(dest), 0o700) == nil && os.Rename(source, dest) == nil:
		for in := filepath.Dir(from); in != "." && syscall.Rmdir(h.State.Path(folder(scope, in))) == nil; {
			in = filepath.Dir(in)
		}
	}
}

func share(source, dest string) {
	_ = filepath.WalkDir(source, func(path string, entry fs.DirEntry, err error) error {
		twin := dest + path[len(source):]
		if err == nil && entry.IsDir() {
			_ = os.Mkdir(twin, 0o700)
		} else if err == nil {
			_ = os.Link(path, twin)
		}
		return nil
	})
}
