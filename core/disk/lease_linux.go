package disk

import (
	"errors"

	"golang.org/x/sys/unix"
)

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
