package core

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// MakeStateDir makes the state directory if it is new.
func (rs *Rules) MakeStateDir() error { return rs.state.Create() }

// Prepare makes the rules directory and the state directory if they are new, and clears what a crash left.
// It fails only if the rules cannot be read: a disk that takes no writes must not stop that.
func (rs *Rules) Prepare() error {
	_ = rs.state.Create()
	_ = rs.global.catalog.Open()
	if err := rs.global.sync().Err; err != nil {
		return err
	}
	rs.chores.wait()
	rs.global.recoverSaved()
	_ = rs.writer.Locked(func() error {
		rs.global.catalog.Sweep()
		gate := disk.NewGate()
		for _, p := range rs.projects.Trusted() {
			_, _ = disk.Through(gate, true, func() bool {
				disk.Sweep(p.RulesDir())
				return true
			})
		}
		return rs.upgrade() // of the directories that were out of reach until now
	})
	return nil
}

// CheckStorage returns an error for each directory, of the rules and of the state, that could not take a save now.
func (rs *Rules) CheckStorage() (troubles []error) {
	if snapshot := rs.global.sync(); errors.Is(snapshot.Err, fs.ErrNotExist) {
		troubles = append(troubles, snapshot.Err)
	}
	for _, place := range [][2]string{{"rules", rs.dir}, {"state", rs.StateDir()}} {
		var room disk.Room
		dir := disk.Nearest(place[1])
		err, trouble := disk.Writable(dir), "is read-only"
		if err == nil {
			err, trouble = room.Reserve(dir, 16<<10), "is full"
		}
		if room.Free(); err != nil && !errors.Is(err, fs.ErrNotExist) {
			cause := message.Cause(errors.Unwrap(err))
			troubles = append(troubles, fmt.Errorf("the %s directory %s %s (%w), so no change can be saved", place[0], disk.Display(place[1]), trouble, cmp.Or(cause, err)))
		}
	}
	return troubles
}

// Mountpoint returns where the rules are or were last mounted, or "" if they never were.
func (rs *Rules) Mountpoint() string {
	if served := rs.served.Load(); served != nil {
		return *served
	}
	return rs.state.Mountpoint()
}

// SetMountpoint records where the rules are mounted: a path with no symlinks. A watching Store is taken
// to serve that mount. It never again follows a link into it, and records it whenever the disk allows.
func (rs *Rules) SetMountpoint(dir string) error {
	if !rs.options.Watch {
		return rs.state.SetMountpoint(dir)
	}
	disk.Avoid(dir)
	rs.served.Store(&dir)
	if err := rs.state.SetMountpoint(dir); err != nil {
		rs.options.Log.Printf("cannot record the mountpoint yet: %v", err)
	}
	return nil
}

// healState writes again what commands need of a state directory that was deleted, or could not be written.
func (rs *Rules) healState() {
	if served := rs.served.Load(); served != nil && rs.state.Mountpoint() == "" && rs.OtherRulesAt(*served) == "" {
		_ = errors.Join(rs.state.SetMountpoint(*served), rs.state.Claim(rs.dir))
	}
}

// OtherRulesAt returns another rules directory that was last mounted at dir, or "".
func (rs *Rules) OtherRulesAt(dir string) string {
	if rival, found := rs.state.Sibling("mountpoint", dir); found {
		return rival.Owner()
	}
	return ""
}

// outsideMount is the guard of every scope.
func (rs *Rules) outsideMount(target string) error {
	if mountpoint := rs.Mountpoint(); mountpoint != "" && disk.Within(mountpoint, target) {
		return disk.ErrOwnMount
	}
	return nil
}

// StateHome returns the XDG_STATE_HOME under which another process would find the same state as store.
func StateHome(rules *Rules) string { return filepath.Dir(filepath.Dir(rules.StateDir())) }

// LogPath returns the file in which the daemon gives the cause of each call that it refuses.
func LogPath(rules *Rules) string { return filepath.Join(rules.StateDir(), "daemon.log") }
