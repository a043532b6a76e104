//go:build linux || darwin

package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func stampOf(info fs.FileInfo) stamp {
	st := info.Sys().(*syscall.Stat_t)
	//nolint:unconvert // The fields' widths differ between systems.
	return stamp{uint64(st.Dev), st.Ino, uint64(st.Nlink), st.Size, info.ModTime().UnixNano(), changeTime(st)}
}

// keepOwner matters when root writes a user's file; for anyone else it is a no-op or refused.
func keepOwner(file *os.File, old fs.FileInfo) {
	st := old.Sys().(*syscall.Stat_t)
	_ = file.Chown(int(st.Uid), int(st.Gid))
}

func mayWrite(path string) error { return unix.Access(path, unix.W_OK) }

func syncDir(dir *os.File) error {
	if err := dir.Sync(); !errors.Is(err, unix.EINVAL) && !errors.Is(err, unix.ENOTSUP) {
		return err
	}
	return nil // network filesystems that have no such call
}
