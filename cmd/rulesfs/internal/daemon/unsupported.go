//go:build !linux && !darwin

package daemon

import (
	"io"

	"rulesfs/core"
	"rulesfs/core/mounts"
)

// Without FUSE, each call says so.

func Start(*core.Rules, string) ([]string, error)                { return nil, mounts.CheckFUSE() }
func ServeAsChild(*core.Rules, string) error                     { return mounts.CheckFUSE() }
func Serve(*core.Rules, string, io.Writer, func([]string)) error { return mounts.CheckFUSE() }
func Watch(*core.Rules, string) error                            { return mounts.CheckFUSE() }
func Stop(*core.Rules, string) error                             { return mounts.CheckFUSE() }
func Process(*core.Rules) int                                    { return 0 }
