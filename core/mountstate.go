package core

import (
	"os"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/rule"
)

// A MountState says what a reader of the mountpoint gets.
type MountState struct {
	Dir      string
	Health   mounts.Health
	Copy     string // the plain rendered.md, if no mount covers it
	Diverges bool   // the mount serves another prompt than this process renders
	Log      string // the daemon's, if there is one
}

// MountState looks at the mountpoint. A mount that does not answer delays it, and cannot hang it.
func (rs *Rules) MountState() MountState {
	state := MountState{Dir: MountpointOf(rs)}
	switch state.Health = mounts.HealthOf(state.Dir); state.Health {
	case mounts.Live:
		state.Diverges = MountDiverges(rs)
	case mounts.Absent:
		if path, exposed := ExposedCopy(rs); exposed {
			state.Copy = path
		}
	}
	if _, err := os.Stat(LogPath(rs)); err == nil {
		state.Log = LogPath(rs)
	}
	return state
}

// MountpointWarnings names what misleads a reader of the mountpoint while nothing is mounted.
func (rs *Rules) MountpointWarnings() (warnings []Warning) {
	warn := func(path string, kind message.Kind) {
		warnings = append(warnings, Warning{Name: disk.Display(path), Scope: rule.Global, Cause: kind.With()})
	}
	if path, _ := ExposedCopy(rs); CopyIsStale(rs) {
		warn(path, message.CopyOutOfDate)
	}
	for _, path := range straysBesideCopy(rs) {
		warn(path, message.NothingMounted)
	}
	return warnings
}
