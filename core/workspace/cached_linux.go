package workspace

import "golang.org/x/sys/unix"

// isCachedFolder reports whether the kernel knows, without asking any filesystem, that a path has no symlink and
// is a folder. That cannot hang, so it needs no goroutine and no timeout.
func isCachedFolder(path string) bool {
	const resolveCached = 0x20 // RESOLVE_CACHED, since Linux 5.12
	fd, err := unix.Openat2(unix.AT_FDCWD, path, &unix.OpenHow{
		Flags: unix.O_PATH | unix.O_DIRECTORY | unix.O_CLOEXEC, Resolve: resolveCached | unix.RESOLVE_NO_SYMLINKS,
	})
	return err == nil && unix.Close(fd) == nil
}
