package mounts

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

const detachFlag = unix.MNT_DETACH

// CheckFUSE says why this user cannot mount, and what would cure it.
func CheckFUSE() error {
	device, err := os.OpenFile("/dev/fuse", os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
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
