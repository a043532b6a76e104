package ops

import (
	"os"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/core"
	"rulesfs/core/message"
)

// A MountState says what a reader of the mountpoint gets.
type MountState struct {
	Dir      string
	Health   mountpoint.Health
	Copy     string // the plain rendered.md, if no mount covers it
	Diverges bool   // the mount serves another prompt than this process renders
	Outdated bool   // its daemon is from before an upgrade
	Log      string // the daemon's, if there is one
}

// MountState looks at the mountpoint. A mount that does not answer delays it, and cannot hang it.
func (r *Rules) MountState() MountState {
	state := MountState{Dir: mountpoint.Of(r.store)}
	switch state.Health = mountpoint.HealthOf(state.Dir); state.Health {
	case mountpoint.Live:
		state.Diverges, state.Outdated = mountpoint.Diverges(r.store), mountpoint.Outdated(r.store)
	case mountpoint.Absent:
		if path, exposed := mountpoint.Exposed(r.store); exposed {
			state.Copy = path
		}
	}
	if _, err := os.Stat(daemon.LogPath(r.store)); err == nil {
		state.Log = daemon.LogPath(r.store)
	}
	return state
}

// MountpointWarnings names what misleads a reader of the mountpoint while nothing is mounted.
func (r *Rules) MountpointWarnings() (warnings []core.Warning) {
	warn := func(path string, kind message.Kind) {
		warnings = append(warnings, core.Warning{Name: core.DisplayPath(path), Scope: "global", Cause: kind.With()})
	}
	if path, _ := mountpoint.Exposed(r.store); mountpoint.Stale(r.store) {
		warn(path, message.CopyOutOfDate)
	}
	for _, path := range mountpoint.Strays(r.store) {
		warn(path, message.NothingMounted)
	}
	return warnings
}
