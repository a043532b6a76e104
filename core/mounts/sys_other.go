//go:build !linux && !darwin

package mounts

import "errors"

func Table() []Mount      { return nil }
func statfs(string) error { return errors.ErrUnsupported }

// Detach has nothing to unmount.
func Detach(string) error { return nil }

// CheckFUSE says why this user cannot mount.
func CheckFUSE() error { return errors.New("this system has no FUSE") }
