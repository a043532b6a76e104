package mounts

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

const detachFlag = unix.MNT_FORCE

// CheckFUSE says why this user cannot mount, and what would cure it.
func CheckFUSE() error {
	if _, err := os.Stat("/Library/Filesystems/macfuse.fs"); err != nil {
		return errors.New("macFUSE is missing: install it (`brew install --cask macfuse`)")
	}
	return nil
}
