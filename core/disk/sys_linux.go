package disk

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

func changeTime(st *syscall.Stat_t) int64 { return st.Ctim.Nano() }

const vboxMagic, gfs2Magic, lustreMagic = 0x786f4256, 0x01161970, 0x0bd00bd0

// Remote reports whether dir is on a filesystem that can change behind this kernel's back,
// where no event is sent and even stat may answer from a cache.
func Remote(dir string) bool {
	var st unix.Statfs_t
	return unix.Statfs(dir, &st) != nil || slices.Contains([]uint32{
		unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC,
		unix.V9FS_MAGIC, unix.FUSE_SUPER_MAGIC, unix.CEPH_SUPER_MAGIC, unix.AFS_FS_MAGIC, unix.AFS_SUPER_MAGIC,
		unix.CODA_SUPER_MAGIC, unix.OCFS2_SUPER_MAGIC, vboxMagic, gfs2Magic, lustreMagic,
	}, uint32(st.Type))
}

// isResolved is true only for a clean path that exists and has no symlink. It takes one walk, not one for each name.
func isResolved(path string) bool { return path == filepath.Clean(path) && opensWithNoLink(path, 0, 0) }

// IsCachedFolder reports whether the kernel knows, without asking any filesystem, that a path has no symlink and
// is a folder. That cannot hang, so it needs no goroutine and no timeout.
func IsCachedFolder(path string) bool {
	const resolveCached = 0x20 // RESOLVE_CACHED, since Linux 5.12
	return opensWithNoLink(path, unix.O_DIRECTORY, resolveCached)
}

func opensWithNoLink(path string, flags, resolve uint64) bool {
	how := unix.OpenHow{Flags: flags | unix.O_PATH | unix.O_CLOEXEC, Resolve: resolve | unix.RESOLVE_NO_SYMLINKS}
	fd, err := unix.Openat2(unix.AT_FDCWD, path, &how)
	return err == nil && unix.Close(fd) == nil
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
