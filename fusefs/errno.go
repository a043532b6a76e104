//go:build linux || darwin

package fusefs

import (
	"errors"
	iofs "io/fs"
	"path/filepath"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

var errnos = []struct {
	kind  error
	errno syscall.Errno
}{
	{iofs.ErrNotExist, syscall.ENOENT},
	{iofs.ErrExist, syscall.EEXIST},
	{iofs.ErrPermission, syscall.EACCES},
	{iofs.ErrInvalid, syscall.EINVAL},
	{message.TooLarge, syscall.EFBIG},
	{message.TooManyRules, syscall.EDQUOT},
}

func errnoOf(err error) syscall.Errno {
	if err == nil {
		return 0
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	for _, row := range errnos {
		if errors.Is(err, row.kind) {
			return row.errno
		}
	}
	return syscall.EIO
}

// answer logs a failed call on a node, or on a name in it, and returns the errno.
func (fsys *filesystem) answer(call string, node *fs.Inode, name string, err error) syscall.Errno {
	errno := errnoOf(err)
	routine := errno == syscall.ESTALE || errno == syscall.ENOENT && call == "lookup"
	if err != nil && !routine {
		fsys.log.Printf("%s %s: %v", call, disk.Display(filepath.Join(node.Path(nil), name)), err)
	}
	return errno
}
