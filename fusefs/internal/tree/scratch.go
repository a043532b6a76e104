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
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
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

func (s scopeRoot) scratch(path string) scratch {
	return scratch{tree: s.tree, path: filepath.Join(s.scope.ScratchDir(), path)}
}

func (p scratch) refusing(reason error) scratch {
	p.noFile, p.noFolder = reason, reason
	return p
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

func (p scratch) stat() (Entry, error) {
	info, err := os.Lstat(p.path)
	if err != nil {
		return Entry{}, err
	}
	switch kindOf(info.Mode()) {
	case Directory:
		return p.tree.folderEntry(info.Mode().Perm(), false), nil
	case Symlink:
		target, err := os.Readlink(p.path)
		return p.tree.linkEntry(target), err
	default:
		return Entry{Kind: Editable, Info: core.Info{Size: info.Size(), Mode: info.Mode(), ModTime: info.ModTime()}}, nil
	}
}

func (p scratch) list() (all []Listed, err error) {
	entries, err := os.ReadDir(p.path)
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

func (p scratch) child(name string) node {
	return scratch{tree: p.tree, path: filepath.Join(p.path, name)}
}

func (p scratch) Read() (string, error) {
	data, err := os.ReadFile(p.path)
	return string(data), err
}

func (p scratch) Chmod(mode fs.FileMode) error    { return os.Chmod(p.path, mode) }
func (p scratch) SetModTime(t time.Time) error    { return os.Chtimes(p.path, time.Time{}, t) }
func (p scratch) Remove(*store.Step) error        { return syscall.Unlink(p.path) }
func (p scratch) SetAside(step *store.Step) error { return p.Remove(step) }
func (p scratch) rmdir(change) error              { return syscall.Rmdir(p.path) }

// makeRoom makes the real folder, which a fixed folder gets only with its first scratch name.
func (p scratch) makeRoom(kind Kind) error {
	refused := p.noFile
	if kind == Directory {
		refused = p.noFolder
	}
	if refused != nil {
		return refused
	}
	return os.MkdirAll(filepath.Dir(p.path), 0o700)
}

func (p scratch) mkdir(_ change, mode fs.FileMode) error {
	if err := p.makeRoom(Directory); err != nil {
		return err
	}
	return os.Mkdir(p.path, mode|0o700)
}

func (p scratch) edit(_ *store.Step, mode fs.FileMode) (writer, error) {
	if err := p.makeRoom(Editable); err != nil {
		return nil, err
	}
	_, missing := p.stat()
	file, err := os.OpenFile(p.path, os.O_RDWR|os.O_CREATE|syscall.O_NOFOLLOW, mode)
	if err != nil {
		return nil, err
	}
	if missing != nil {
		_ = file.Chmod(mode) // the caller's umask is in it already, and the daemon's does not count
	}
	return scratchWriter{file}, nil
}

func (p scratch) replace(step *store.Step, text []byte, info core.Info) (writer, error) {
	_ = p.Remove(step)
	w, err := p.edit(step, info.Mode)
	if err != nil {
		return nil, err
	}
	_, err = w.WriteAt(text, 0)
	if err = cmp.Or(err, p.SetModTime(info.ModTime)); err != nil {
		_ = w.Close()
		_ = p.Remove(step)
		return nil, err
	}
	return w, nil
}

type scratchWriter struct{ *os.File }

func (w scratchWriter) CloseDescriptor(core.Closing) error { return nil }

func (w scratchWriter) Size() int64 {
	size, _ := w.Seek(0, io.SeekEnd)
	return size
}

func (w scratchWriter) Append(data []byte) error {
	_, err := w.WriteAt(data, w.Size())
	return err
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
