//go:build linux || darwin

package fusefs

import (
	"errors"
	"io/fs"
	"path"
	"syscall"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

func errnoOf(err error) syscall.Errno {
	switch errno, isErrno := errors.AsType[syscall.Errno](err); {
	case err == nil, isErrno:
		return errno
	case errors.Is(err, fs.ErrNotExist):
		return syscall.ENOENT
	case errors.Is(err, fs.ErrExist):
		return syscall.EEXIST
	case errors.Is(err, fs.ErrPermission):
		return syscall.EACCES
	case errors.Is(err, fs.ErrInvalid):
		return syscall.EINVAL
	case errors.Is(err, message.TooLarge):
		return syscall.EFBIG
	case errors.Is(err, message.TooManyRules):
		return syscall.EDQUOT
	}
	return syscall.EIO
}

// answer logs a failed call on a node, and returns the errno.
func (n *node) answer(call string, err error) syscall.Errno { return n.answerAt(call, "", err) }

// answerAt is answer for a name in a directory.
func (n *node) answerAt(call, name string, err error) syscall.Errno {
	errno := errnoOf(err)
	routine := errno == syscall.ESTALE || errno == syscall.ENOENT && call == "lookup"
	if err != nil && !routine {
		n.server.log.Printf("%s %s: %v", call, disk.Display(path.Join(n.Path(nil), name)), err)
	}
	return errno
}
