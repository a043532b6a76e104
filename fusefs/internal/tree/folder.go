//go:build linux || darwin

package tree

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"

	"rulesfs/core/disk"
)

// A folder shows in a tier while it has rules or scratch there, or if it was made there. Its scratch folder then
// holds madeMark, which no listing shows; any other scratch folder of a shelf goes with its last file.
const madeMark = ".rulesfs-made"

func (s shelf) shows() bool {
	own, missing := s.scratch().stat()
	return s.name == "." || missing == nil && own.Kind == Directory || s.stock().HasRules()
}

// orScratch returns the folder if it is there, and else the scratch name that it may become.
func (s shelf) orScratch() node {
	if s.shows() {
		return s
	}
	other := s.scratch()
	if s.in.tree.lingers(s) {
		if _, missing := other.stat(); missing != nil {
			return s
		}
	}
	return other
}

func (s shelf) parent() shelf { return shelf{s.in, s.folder, path.Dir(s.name)} }

func (s shelf) mkdir(change, fs.FileMode) error {
	if _, missing := s.orScratch().stat(); missing == nil {
		return fs.ErrExist
	}
	if err := s.stock().Check(); err != nil {
		return err
	}
	if err := os.MkdirAll(s.scratch().path, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(s.scratch().path, madeMark), nil, 0o600)
}

func (s shelf) rmdir(change) error {
	if s.name == "." {
		return ErrFixed
	}
	if others, _ := s.scratch().list(); len(others) > 0 || s.stock().HasRules() {
		return syscall.ENOTEMPTY
	}
	s.in.tree.lingering.forget(s)
	_ = os.Remove(filepath.Join(s.scratch().path, madeMark))
	if err := syscall.Rmdir(s.scratch().path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// errAcross has mv copy and remove, and so carry each text across as a rename of one file does.
var errAcross = refusal(syscall.EXDEV, "a folder of rules and a folder of scratch are kept apart; copy the files")

// moveTo moves a folder, or merges it into one that is there.
func (s shelf) moveTo(c change, to node) error {
	dest, toShelf := to.(shelf)
	other, toScratch := to.(scratch)
	switch {
	case s.name == "." || dest.name == ".":
		return ErrFixed
	case toScratch && other.noFolder != nil:
		return other.noFolder
	case toScratch:
		return errAcross
	case !toShelf:
		return refusal(syscall.EPERM, "a folder of rules goes in a tier or in disabled/, under a name that does not end in .md")
	}
	if err := s.eachScratch(dest, checkScratchMove); err != nil {
		return err
	}
	if err := s.stock().moveTo(c.step, dest); err != nil {
		return err
	}
	s.in.tree.lingering.forget(s)
	err := mergeScratch(s.scratch().path, dest.scratch().path)
	if !dest.shows() {
		s.in.tree.lingering.put(dest, true)
	}
	return err
}

// eachScratch calls f for each name in the scratch of a folder and its subfolders, with the node that it would be in dest.
func (s shelf) eachScratch(dest shelf, f func(from, to node) error) error {
	others, err := s.scratch().list()
	for _, other := range others {
		from, to := s.child(other.Name), dest.child(other.Name)
		fromShelf, mayBeFolder := from.(shelf)
		if toShelf, ok := to.(shelf); mayBeFolder && ok && other.Kind == Directory {
			err = fromShelf.eachScratch(toShelf, f)
		} else {
			err = f(settled(from), settled(to))
		}
		if err != nil {
			return err
		}
	}
	return err
}

func checkScratchMove(from, to node) error {
	_, isFolder := from.(shelf)
	if other, ok := to.(scratch); ok && isFolder {
		return other.noFolder // it would lie too deep
	}
	if _, missing := to.stat(); missing == nil {
		name := "a file"
		if other, ok := from.(scratch); ok {
			name = disk.Display(filepath.Base(other.path))
		}
		return refusal(syscall.EEXIST, name+" is in both folders; rename or remove one of the two")
	}
	return nil
}

func mergeScratch(from, to string) error {
	source, err := os.Lstat(from)
	if err != nil {
		return nil //nolint:nilerr // it has none
	}
	if dest, err := os.Lstat(to); err != nil || !dest.IsDir() || !source.IsDir() {
		return errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), syscall.Rename(from, to))
	}
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		err = errors.Join(err, mergeScratch(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
	}
	return errors.Join(err, syscall.Rmdir(from))
}
