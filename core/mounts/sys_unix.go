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
	flag := 2 // MNT_DETACH, which only Linux has
	if runtime.GOOS == "darwin" {
		flag = unix.MNT_FORCE
	}
	err := unix.Unmount(dir, flag)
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

// CheckFUSE says why this user cannot mount, and what would cure it.
func CheckFUSE() error {
	if runtime.GOOS == "darwin" {
		if _, err := os.Stat("/Library/Filesystems/macfuse.fs"); err != nil {
			return errors.New("macFUSE is missing: install it (`brew install --cask macfuse`)")
		}
		return nil
	}
	device, err := os.OpenFile("/dev/fuse", os.O_RDWR, 0)
	if errors.Is(err, os.ErrNotExist) {
		return errors.New("there is no /dev/fuse: run `sudo modprobe fuse`, " +
			"or start the container with `--device /dev/fuse --cap-add SYS_ADMIN`")
	}
	if err != nil {
		return fmt.Errorf("FUSE is closed to you (%w): `sudo chmod 666 /dev/fuse` gives it its usual mode", err)
	}
	_ = device.Close()
	if os.Geteuid() != 0 && fusermount() == "" {
		return errors.New("fusermount3 is missing: install the fuse3 package (`sudo apt install fuse3`)")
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
