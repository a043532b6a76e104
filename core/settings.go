package core

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/mirror"
	"rulesfs/core/internal/settings"
	"rulesfs/core/internal/store"
)

const pausedFile = "PAUSED"

// settingsDir keeps the settings in force, and whether the rules are paused.
type settingsDir struct {
	store    *Store
	files    mirror.Dir
	values   settings.Values // nil when out of date
	problems []settings.Problem
	paused   bool
	stirs    uint64 // of the rules directory; while it is quiet, neither PAUSED nor this folder has come or gone
}

func (d *settingsDir) init(s *Store) {
	d.store = s
	d.files = mirror.Dir{
		Path:     filepath.Join(s.dir, settings.Dir),
		Accept:   func(name string) bool { return slices.Contains(settings.Names(), name) },
		Watcher:  s.watcher,
		Optional: true,
		Changed: func(string, *disk.File, *disk.File) {
			d.values = nil
			s.changed()
		},
	}
}

// sync follows a barrier. While the rules directory is out of reach, its last settings stay too.
func (d *settingsDir) sync() {
	var err error
	global := d.store.global
	quiet := global.files.Found() && global.files.Stirs() == d.stirs
	d.stirs = global.files.Stirs()
	if global.err == nil && (!quiet || d.files.Found() || len(d.problems) > 0) {
		_, err = d.files.Sync()
	}
	if global.err == nil && !quiet {
		if _, missing := os.Lstat(filepath.Join(d.store.dir, pausedFile)); d.paused != (missing == nil) {
			d.paused = missing == nil
			d.store.changed()
		}
	}
	if d.values != nil && err == nil {
		return
	}
	stored := map[string]string{}
	var unreadable []settings.Problem
	if err != nil {
		unreadable = append(unreadable, settings.Problem{Source: settings.Dir, Err: err})
	}
	for name, f := range d.files.Files() {
		if f.Err != nil {
			unreadable = append(unreadable, settings.Problem{Source: settings.Dir + "/" + name, Err: f.Err})
		} else {
			stored[name] = f.Data
		}
	}
	d.values, d.problems = settings.Resolve(stored, os.Getenv)
	d.problems = append(d.problems, unreadable...)
}

// SettingNames lists the settings.
func SettingNames() []string { return settings.Names() }

// CheckSetting fails unless the setting exists and can take the value.
func CheckSetting(name, value string) error {
	_, err := settings.Canonical(name, value)
	return err
}

// Setting returns the value in force, and when it was stored: the zero time if it was not.
func (s *Store) Setting(name string) (value string, stored time.Time) {
	defer s.lock()()
	s.catchUpOnSettings()
	if f := s.settings.files.File(name); f != nil {
		stored = f.ModTime
	}
	return s.settings.values[name], stored
}

// Paused reports whether every prompt is empty for now.
func (s *Store) Paused() bool {
	defer s.lock()()
	s.catchUpOnSettings()
	return s.settings.paused
}

// catchUpOnSettings spares a command that needs only settings the reading of every rule.
func (s *Store) catchUpOnSettings() {
	if s.global.loaded {
		s.catchUp(s.global)
	} else {
		s.catchUp()
	}
}

// Set stores a setting.
func (s *Store) Set(step *Step, name, value string) error {
	value, err := settings.Canonical(name, value)
	if err != nil {
		return err
	}
	return s.setFile(step, s.settings.files.Path, name, true, value+"\n")
}

// Reset removes the stored value of a setting.
func (s *Store) Reset(step *Step, name string) error {
	if !slices.Contains(settings.Names(), name) {
		return CheckSetting(name, "")
	}
	return s.setFile(step, s.settings.files.Path, name, false, "")
}

// SetPaused pauses or resumes.
func (s *Store) SetPaused(step *Step, paused bool) error {
	return s.setFile(step, s.dir, pausedFile, paused, "")
}

func (s *Store) setFile(step *Step, dir, name string, present bool, data string) error {
	defer s.lock()()
	path := filepath.Join(dir, name)
	if _, missing := os.Lstat(path); missing != nil && !present {
		return nil
	}
	if err := s.global.writable(); err != nil {
		return about(name, err)
	}
	if err := disk.MakeDir(dir, 0o755); err != nil {
		return about(name, err)
	}
	return about(name, s.writer.Change(&step.step, []string{path}, func(tx *store.Tx) error {
		in := store.Dir{Scope: s.global.key, Path: dir}
		if !present {
			return tx.Remove(in, name)
		}
		return tx.Write(in, name, data, disk.Attr{Mode: 0o644})
	}))
}
