//go:build !linux && !darwin

package daemon

import (
	"io"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/core"
)

// Without FUSE, each call says so.

func Start(*core.Store, string) ([]string, error)                { return nil, mountpoint.CheckFUSE() }
func ServeAsChild(*core.Store, string) error                     { return mountpoint.CheckFUSE() }
func Serve(*core.Store, string, io.Writer, func([]string)) error { return mountpoint.CheckFUSE() }
func Watch(*core.Store, string) error                            { return mountpoint.CheckFUSE() }
func Stop(*core.Store, string) error                             { return mountpoint.CheckFUSE() }
func Process(*core.Store) int                                    { return 0 }
