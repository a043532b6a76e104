//go:build linux || darwin

package tree

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

var errTooLarge = refusal(syscall.EFBIG, "scratch has the same size limit as a rule")

// A scratch is a real file, link or folder in the state directory.
type scratch struct {
	tree             *Tree
	path             string
	noFile, noFolder error // why it may not be one
	looksLikeARule   bool  // as a README in a folder does
}

func (s scopeDir) scratch(path string) scratch {
	return scratch{tree: s.tree, path: filepath.Join(s.scope.ScratchDir(), path)}
}

func (s scratch) refusing(reason error) scratch {
	s.noFile, s.noFolder = reason, reason
	return s
}

func kindOf(mode fs.FileMode) Kind {
	switch {
	case mode.IsDir():
		return Directory
	case mode&fs.ModeSymlink != 0:
		return Symlink
	}
	return Editable
}

func (s scratch) stat() (Entry, error) {
	info, err := os.Lstat(s.path)
	if err != nil {
		return Entry{}, err
	}
	switch kindOf(info.Mode()) {
	case Directory:
		return s.tree.dirEntry(info.Mode().Perm(), false), nil
	case Symlink:
		target, err := os.Readlink(s.path)
		return s.tree.linkEntry(target), err
	default:
		return Entry{Kind: Editable, Info: core.Info{Size: info.Size(), Mode: info.Mode(), ModTime: info.ModTime()}}, nil
	}
}

func (s scratch) list() (all []Listed, err error) {
	entries, err := os.ReadDir(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if entry.Name() != madeMark {
			all = append(all, Listed{entry.Name(), kindOf(entry.Type())})
		}
	}
	return all, err
}

func (s scratch) child(name string) node {
	return scratch{tree: s.tree, path: filepath.Join(s.path, name)}
}

func (s scratch) Read() (string, error) {
	data, err := os.ReadFile(s.path)
	return string(data), err
}

func (s scratch) setAttr(to save.AttrChange) error { return to.Apply(s.path) }
func (s scratch) remove() error                    { return syscall.Unlink(s.path) }
func (s scratch) rmdir() error                     { return syscall.Rmdir(s.path) }

// makeRoom makes the real folder, which a fixed folder gets only with its first scratch name.
func (s scratch) makeRoom(kind Kind) error {
	refused := s.noFile
	if kind == Directory {
		refused = s.noFolder
	}
	if refused != nil {
		return refused
	}
	return os.MkdirAll(filepath.Dir(s.path), 0o700)
}

func (s scratch) mkdir(mode fs.FileMode) error {
	if err := s.makeRoom(Directory); err != nil {
		return err
	}
	return os.Mkdir(s.path, mode|0o700)
}

func (s scratch) edit(_ *store.Step, mode fs.FileMode) (writer, error) {
	if err := s.makeRoom(Editable); err != nil {
		return nil, err
	}
	isNew := !exists(s)
	file, err := os.OpenFile(s.path, os.O_RDWR|os.O_CREATE|syscall.O_NOFOLLOW, mode)
	if err != nil {
		return nil, err
	}
	if isNew {
		_ = file.Chmod(mode) // the caller's umask is in it already, and the daemon's does not count
	}
	return scratchWriter{file}, nil
}

func (s scratch) replace(step *store.Step, text []byte, info core.Info) (writer, error) {
	_ = s.remove()
	w, err := s.edit(step, info.Mode)
	if err != nil {
		return nil, err
	}
	_, err = w.WriteAt(text, 0)
	if err = cmp.Or(err, s.setAttr(save.AttrChange{ModTime: info.ModTime})); err != nil {
		_ = w.Close()
		_ = s.remove()
		return nil, err
	}
	return w, nil
}

// mergeFolders moves what is at one real path, if anything, to another.
func mergeFolders(from, to string) error {
	source, err := os.Lstat(from)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to move
	}
	if dest, err := os.Lstat(to); err != nil || !dest.IsDir() || !source.IsDir() {
		return errors.Join(os.MkdirAll(filepath.Dir(to), 0o700), syscall.Rename(from, to))
	}
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		err = errors.Join(err, mergeFolders(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
	}
	return errors.Join(err, syscall.Rmdir(from))
}

type scratchWriter struct{ *os.File }

func (w scratchWriter) Size() int64 {
	size, _ := w.Seek(0, io.SeekEnd)
	return size
}

func (w scratchWriter) WriteAt(data []byte, offset int64) (int, error) {
	if offset+int64(len(data)) > disk.MaxFile {
		return 0, errTooLarge
	}
	return w.File.WriteAt(data, offset)
}

func (w scratchWriter) Truncate(size int64) error {
	if size > disk.MaxFile {
		return errTooLarge
	}
	return w.File.Truncate(size)
}
