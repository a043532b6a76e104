package main

import (
	"errors"
	"io/fs"
	"syscall"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core/disk"
)

// storage finds a rules or state directory that could not take a save.
func (e checkup) storage() {
	rules, state := e.Rules.Dir(), e.Rules.StateDir()
	for _, err := range e.Rules.CheckStorage() {
		switch {
		case errors.Is(err, fs.ErrNotExist): // named already, as the reason why the rules cannot be read
		case errors.Is(err, fs.ErrPermission):
			e.Add(report.Fault, disk.Shell("chmod", "u+w", rules, state), "%v", err)
		case errors.Is(err, syscall.EROFS):
			e.Add(report.Fault, "", "%v; mount its disk read-write, or name another place with --rules or XDG_STATE_HOME", err)
		default:
			e.Add(report.Fault, disk.Shell("df", "-h", rules, state), "%v; make room on its disk", err)
		}
	}
}
