package core

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
)

// MakeStateDir makes the state directory if it is new.
func (s *Store) MakeStateDir() error { return s.state.Create() }

// Prepare makes the rules directory and the state directory if they are new, and clears what a crash left.
// It fails only if the rules cannot be read: a disk that takes no writes must not stop that.
func (s *Store) Prepare() error {
	_ = s.state.Create()
	_ = s.global.rules.Open()
	if err := s.global.sync().Err; err != nil {
		return err
	}
	s.chores.wait()
	s.global.recoverSaved()
	_ = s.writer.Locked(func() error {
		s.global.rules.Sweep()
		gate := disk.NewGate()
		for _, p := range s.projects.Trusted() {
			_, _ = disk.Through(gate, true, func() bool {
				disk.Sweep(p.RulesDir())
				return true
			})
		}
		return s.upgrade() // of the directories that were out of reach until now
	})
	return nil
}

// CheckStorage returns an error for each directory, of the rules and of the state, that could not take a save now.
func (s *Store) CheckStorage() (troubles []error) {
	if snapshot := s.global.sync(); errors.Is(snapshot.Err, fs.ErrNotExist) {
		troubles = append(troubles, snapshot.Err)
	}
	for _, place := range [][2]string{{"rules", s.dir}, {"state", s.StateDir()}} {
		var room disk.Room
		dir := disk.Nearest(place[1])
		err, trouble := disk.Writable(dir), "is read-only"
		if err == nil {
			err, trouble = room.Reserve(dir, 16<<10), "is full"
		}
		if room.Free(); err != nil && !errors.Is(err, fs.ErrNotExist) {
			cause := fault.Cause(errors.Unwrap(err))
			troubles = append(troubles, fmt.Errorf("the %s directory %s %s (%w), so no change can be saved", place[0], DisplayPath(place[1]), trouble, cmp.Or(cause, err)))
		}
	}
	return troubles
}

// Mountpoint returns where the rules are or were last mounted, or "" if they never were.
func (s *Store) Mountpoint() string {
	if served := s.served.Load(); served != nil {
		return *served
	}
	return s.state.Mountpoint()
}

// SetMountpoint records where the rules are mounted: a path with no symlinks. A watching Store is taken
// to serve that mount. It never again follows a link into it, and records it whenever the disk allows.
func (s *Store) SetMountpoint(dir string) error {
	if !s.options.Watch {
		return s.state.SetMountpoint(dir)
	}
	disk.Avoid(dir)
	s.served.Store(&dir)
	if err := s.state.SetMountpoint(dir); err != nil {
		s.options.Log.Printf("cannot record the mountpoint yet: %v", err)
	}
	return nil
}

// healState writes again what commands need of a state directory that was deleted, or could not be written.
func (s *Store) healState() {
	if served := s.served.Load(); served != nil && s.state.Mountpoint() == "" && s.OtherRulesAt(*served) == "" {
		_ = errors.Join(s.state.SetMountpoint(*served), s.state.Claim(s.dir))
	}
}

// OtherRulesAt returns another rules directory that was last mounted at dir, or "".
func (s *Store) OtherRulesAt(dir string) string {
	if rival, found := s.state.Sibling("mountpoint", dir); found {
		return rival.Owner()
	}
	return ""
}

// outsideMount is the guard of every scope.
func (s *Store) outsideMount(target string) error {
	if mountpoint := s.Mountpoint(); mountpoint != "" && disk.Within(mountpoint, target) {
		return disk.ErrOwnMount
	}
	return nil
}
