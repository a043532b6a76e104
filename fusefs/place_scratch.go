//go:build linux || darwin

package fusefs

import (
	iofs "io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"rulesfs/core"
)

// A scratchPlace is the path of a real file in the state directory.
type scratchPlace string

func (p scratchPlace) Stat() (core.Info, error) {
	info, err := os.Lstat(string(p))
	if err != nil {
		return core.Info{}, err
	}
	return core.Info{Size: info.Size(), Mode: info.Mode(), ModTime: info.ModTime()}, nil
}

func (p scratchPlace) Read() (string, error) {
	data, err := os.ReadFile(string(p))
	return string(data), err
}

func (p scratchPlace) Chmod(mode iofs.FileMode) error { return os.Chmod(string(p), mode) }
func (p scratchPlace) SetModTime(t time.Time) error   { return os.Chtimes(string(p), time.Time{}, t) }
func (p scratchPlace) Remove(*core.Step) error        { return syscall.Unlink(string(p)) }
func (p scratchPlace) SetAside(step *core.Step) error { return p.Remove(step) }

// makeRoom makes the real folder, which a fixed folder gets only with its first scratch name.
func (p scratchPlace) makeRoom() error { return os.MkdirAll(filepath.Dir(string(p)), 0o700) }

func (p scratchPlace) edit(_ *core.Step, mode iofs.FileMode) (writer, error) {
	if err := p.makeRoom(); err != nil {
		return nil, err
	}
	_, missing := p.Stat()
	file, err := os.OpenFile(string(p), os.O_RDWR|os.O_CREATE|syscall.O_NOFOLLOW, mode)
	if err != nil {
		return nil, err
	}
	if missing != nil {
		_ = file.Chmod(mode) // the caller's umask is in it already, and the daemon's does not count
	}
	return scratchWriter{file}, nil
}

func (p scratchPlace) replace(step *core.Step, text []byte, info core.Info) (writer, error) {
	_ = p.Remove(step)
	w, err := p.edit(step, info.Mode)
	if err != nil {
		return nil, err
	}
	if _, err = w.WriteAt(text, 0); err == nil {
		err = p.SetModTime(info.ModTime)
	}
	if err != nil {
		_ = w.Close()
		_ = p.Remove(step)
		return nil, err
	}
	return w, nil
}

type scratchWriter struct{ *os.File }

func (w scratchWriter) Flush() error { return nil }

func (w scratchWriter) Size() int64 {
	info, err := w.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

func (w scratchWriter) WriteAt(data []byte, offset int64) (int, error) {
	if offset+int64(len(data)) > core.MaxFileSize {
		return 0, errTooLarge
	}
	return w.File.WriteAt(data, offset)
}

func (w scratchWriter) Truncate(size int64) error {
	if size > core.MaxFileSize {
		return errTooLarge
	}
	return w.File.Truncate(size)
}
