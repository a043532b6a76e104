package workspace

import "golang.org/x/sys/unix"

// cachedFolder returns nil for a folder, and fs.ErrNotExist for a name that is not there. It fails in another way
// at a symlink, and wherever the kernel would have to ask a filesystem.
func cachedFolder(path string) error {
	const resolveCached = 0x20 // RESOLVE_CACHED, since Linux 5.12
	how := unix.OpenHow{Flags: unix.O_PATH | unix.O_DIRECTORY | unix.O_CLOEXEC}
	how.Resolve = resolveCached | unix.RESOLVE_NO_SYMLINKS
	fd, err := unix.Openat2(unix.AT_FDCWD, path, &how)
	if err != nil {
		return err
	}
	return unix.Close(fd)
}
