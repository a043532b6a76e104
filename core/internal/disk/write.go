package disk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"rulesfs/core/internal/fault"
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
	temp := tempName()
	file, err := dir.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if old, err := dir.Lstat(name); err == nil {
		keepOwner(file, old)
	}
	_, err = file.WriteString(data)
	if err == nil {
		_ = file.Chmod(attr.Mode) // some filesystems have no modes
	}
	if err == nil && !attr.ModTime.IsZero() {
		err = dir.Chtimes(temp, time.Time{}, attr.ModTime)
	}
	if err == nil && !attr.Volatile {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = dir.Rename(temp, name)
	}
	if err != nil {
		_ = dir.Remove(temp)
		return err
	}
	if attr.Volatile {
		return nil
	}
	return syncOpened(dir.Open("."))
}

// Symlink makes path a link to target, in one step even if path exists.
func Symlink(target, path string) error {
	temp := filepath.Join(filepath.Dir(path), tempName())
	if err := os.Symlink(target, temp); err != nil {
		return err
	}
	if err := Rename(temp, path); err != nil {
		_ = os.Remove(temp)
		return err
	}
	return nil
}

// Rename is a durable rename within one directory.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncParent(to)
}

// Remove is a durable unlink.
func Remove(path string) error {
	if err := os.Remove(path); err != nil {
		return err
	}
	return syncParent(path)
}

// MakeDir is a durable os.MkdirAll.
func MakeDir(path string, mode fs.FileMode) error {
	if _, err := Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(path, mode); err != nil {
		return err
	}
	return syncParent(path)
}

func syncParent(path string) error { return syncOpened(os.Open(filepath.Dir(path))) }

func syncOpened(dir *os.File, err error) error {
	if err != nil {
		return err
	}
	defer dir.Close()
	return syncDir(dir)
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
		return fault.New(err, "%s is read-only (%v)", Display(path), err)
	}
	return err
}
