package disk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"rulesfs/core/message"
)

const tempPrefix, tempSuffix = ".rulesfs-", ".tmp"

// Attr describes a file to be written.
type Attr struct {
	Mode     fs.FileMode
	ModTime  time.Time // zero for now
	Volatile bool      // skip fsync: safe against a killed process, not against a power cut
}

// Replace writes path so that it holds, at every moment, the old data or the new.
func Replace(path, data string, attr Attr) error {
	dir, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer dir.Close()
	return ReplaceIn(dir, filepath.Base(path), data, attr)
}

// ReplaceIn is Replace inside an open directory.
func ReplaceIn(dir *os.Root, name, data string, attr Attr) error {
	temp, err := stageIn(dir, name, data, attr)
	if err != nil {
		return err
	}
	if err := attempt("rename", func() error { return dir.Rename(temp, name) }); err != nil {
		_ = dir.Remove(temp)
		return err
	}
	if attr.Volatile {
		return nil
	}
	return syncOpened(dir.Open("."))
}

// Stage is the slow half of Replace. It returns a finished file beside path, for Rename to put in its place.
func Stage(path, data string, attr Attr) (temp string, err error) {
	dir, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	defer dir.Close()
	if temp, err = stageIn(dir, filepath.Base(path), data, attr); err != nil {
		return "", err
	}
	return filepath.Join(filepath.Dir(path), temp), nil
}

func stageIn(dir *os.Root, name, data string, attr Attr) (temp string, err error) {
	temp = tempName()
	file, err := dir.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return "", err
	}
	if old, err := dir.Lstat(name); err == nil {
		keepOwner(file, old)
	}
	err = write(file, data)
	if err == nil {
		_ = file.Chmod(attr.Mode) // some filesystems have no modes
	}
	if err == nil && !attr.ModTime.IsZero() {
		err = dir.Chtimes(temp, time.Time{}, attr.ModTime)
	}
	if err == nil && !attr.Volatile {
		err = attempt("fsync", file.Sync)
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = dir.Remove(temp)
	}
	return temp, err
}

func write(file *os.File, data string) error {
	return attempt("write", func() error {
		_, err := file.WriteString(data)
		return err
	})
}

// StageLink is Stage for a symlink.
func StageLink(path, target string) (temp string, err error) {
	temp = filepath.Join(filepath.Dir(path), tempName())
	return temp, attempt("symlink", func() error { return os.Symlink(target, temp) })
}

// Append adds to a file in one write, and does not wait for the disk.
func Append(path, data string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(write(file, data), file.Close())
}

// Rename is durable only after SyncDir.
func Rename(from, to string) error {
	return attempt("rename", func() error { return os.Rename(from, to) })
}

// Remove is durable only after SyncDir.
func Remove(path string) error { return attempt("remove", func() error { return os.Remove(path) }) }

// MakeDir is a durable os.MkdirAll.
func MakeDir(path string, mode fs.FileMode) error {
	made, err := MakeDirLazily(path, mode)
	if !made {
		return err
	}
	return SyncDir(filepath.Dir(path))
}

// MakeDirLazily is MakeDir that does not wait for the disk.
func MakeDirLazily(path string, mode fs.FileMode) (made bool, err error) {
	if _, err := Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	err = attempt("mkdir", func() error { return os.MkdirAll(path, mode) })
	return err == nil, err
}

// SyncDir makes the names in a directory durable.
func SyncDir(dir string) error { return syncOpened(os.Open(dir)) }

func syncOpened(dir *os.File, err error) error {
	if err != nil {
		return err
	}
	defer dir.Close()
	return attempt("fsync", func() error { return syncDir(dir) })
}

func tempName() string { return tempPrefix + rand.Text()[:12] + tempSuffix }

// IsTemp reports whether name is one of this package's temporary files.
func IsTemp(name string) bool {
	return strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix)
}

// Sweep removes the temporary files that a crash left in dir. No writer may be at work there.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if IsTemp(entry.Name()) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// Writable refuses a file or directory that cannot be written, or whose owner took the write bit off.
// The bit binds root too: a replacing write would otherwise go straight through `chmod -w`.
func Writable(path string) error {
	info, err := Stat(path)
	if err == nil {
		err = mayWrite(path)
	}
	if err == nil && info.Mode()&0o200 == 0 {
		err = fs.ErrPermission
	}
	if err != nil && info != nil {
		return message.Is(err, message.ReadOnly.With(Tilde(path), err))
	}
	return err
}
