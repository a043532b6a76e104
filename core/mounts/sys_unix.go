//go:build linux || darwin

package mounts

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/moby/sys/mountinfo"
	"golang.org/x/sys/unix"
)

// Table returns the rulesfs mounts, the lowest first.
func Table() []Mount {
	rows, _ := mountinfo.GetMounts(func(row *mountinfo.Info) (skip, stop bool) {
		// macOS does not show a FUSE mount's subtype.
		return row.FSType != "fuse.rulesfs" && (runtime.GOOS != "darwin" || !strings.Contains(row.FSType, "fuse")), false
	})
	mounts := make([]Mount, len(rows))
	for i, row := range rows {
		mine := slices.Contains(strings.Split(row.VFSOptions, ","), "user_id="+strconv.Itoa(os.Geteuid()))
		mounts[i] = Mount{row.Mountpoint, row.Source, runtime.GOOS == "linux" && (!mine || row.Root != "/")}
	}
	return mounts
}

func statfs(dir string) error { return unix.Statfs(dir, &unix.Statfs_t{}) }

// Detach unmounts a resolved directory at once, even if it is busy. It leaves other filesystems alone.
func Detach(dir string) error {
	if _, mounted := At(dir); !mounted {
		return nil
	}
	err := unix.Unmount(dir, detachFlag)
	if helper := fusermount(); errors.Is(err, unix.EPERM) && helper != "" {
		var output []byte
		if output, err = exec.Command(helper, "-u", "-z", "--", dir).CombinedOutput(); err != nil {
			err = errors.New(strings.TrimSpace(string(output)))
		}
	}
	if _, mounted := At(dir); err != nil && mounted {
		return fmt.Errorf("cannot unmount %s: %w", dir, err)
	}
	return nil
}

func fusermount() string {
	for _, name := range []string{"fusermount3", "fusermount", "/bin/fusermount3", "/bin/fusermount"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}
