package disk

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func changeTime(st *syscall.Stat_t) int64 { return st.Ctim.Nano() }

const vboxMagic, gfs2Magic, lustreMagic = 0x786f4256, 0x01161970, 0x0bd00bd0

// Remote reports whether dir is on a filesystem that can change behind this kernel's back,
// where no event is sent and even stat may answer from a cache.
func Remote(dir string) bool {
	var st unix.Statfs_t
	return entersAvoided(dir) || unix.Statfs(dir, &st) != nil || slices.Contains([]uint32{
		unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC,
		unix.V9FS_MAGIC, unix.FUSE_SUPER_MAGIC, unix.CEPH_SUPER_MAGIC, unix.AFS_FS_MAGIC, unix.AFS_SUPER_MAGIC,
		unix.CODA_SUPER_MAGIC, unix.OCFS2_SUPER_MAGIC, vboxMagic, gfs2Magic, lustreMagic,
	}, uint32(st.Type))
}

// isResolved is true only for a clean path that exists and has no symlink. It takes one walk, not one for each name.
func isResolved(path string) bool {
	if path != filepath.Clean(path) {
		return false
	}
	fd, err := openWithNoLink(path, 0, 0)
	return err == nil && unix.Close(fd) == nil
}

// CachedIdentity is Identity for a folder with no symlink in its path, if the kernel knows it without asking any
// filesystem, and else "". That cannot hang, so it needs no goroutine and no timeout.
func CachedIdentity(path string) string {
	const resolveCached = 0x20 // RESOLVE_CACHED, since Linux 5.12
	fd, err := openWithNoLink(path, unix.O_DIRECTORY, resolveCached)
	if err != nil {
		return ""
	}
	defer func() { _ = unix.Close(fd) }()
	return identityOf(birthAt(fd, "", unix.AT_EMPTY_PATH|unix.AT_STATX_DONT_SYNC))
}

func openWithNoLink(path string, flags, resolve uint64) (int, error) {
	how := unix.OpenHow{Flags: flags | unix.O_PATH | unix.O_CLOEXEC, Resolve: resolve | unix.RESOLVE_NO_SYMLINKS}
	return unix.Openat2(unix.AT_FDCWD, path, &how)
}

func birthOf(path string) (uint64, time.Time) {
	return birthAt(unix.AT_FDCWD, path, unix.AT_SYMLINK_NOFOLLOW)
}

func birthAt(dir int, path string, flags int) (inode uint64, born time.Time) {
	var st unix.Statx_t
	if unix.Statx(dir, path, flags, unix.STATX_INO|unix.STATX_BTIME, &st) != nil || st.Mask&unix.STATX_BTIME == 0 {
		return 0, born
	}
	return st.Ino, time.Unix(st.Btime.Sec, int64(st.Btime.Nsec))
}

// CanSyncAll says whether SyncAll works here.
const CanSyncAll = true

// SyncAll makes all that was written to the filesystems of dirs durable, for about the price of one fsync each.
func SyncAll(dirs []string) error {
	synced := map[uint64]bool{}
	for _, name := range dirs {
		dir, err := os.Open(Nearest(name))
		if err != nil {
			return err
		}
		info, err := dir.Stat()
		if err == nil && !synced[stampOf(info).device] {
			synced[stampOf(info).device] = true
			err = attempt("fsync", func() error { return unix.Syncfs(int(dir.Fd())) })
		}
		_ = dir.Close()
		if err != nil {
			return err
		}
	}
	return nil
}

// OpenForWriting reports whether some process is known to have a file open for writing. The kernel then
// refuses a lease on it.
func OpenForWriting(path string) bool {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return false
	}
	defer func() { _ = unix.Close(fd) }()
	_, err = unix.FcntlInt(uintptr(fd), unix.F_SETLEASE, unix.F_RDLCK)
	return errors.Is(err, unix.EAGAIN)
}
