package core

import (
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/settings"
	"rulesfs/core/internal/store"
)

// A SettingInfo describes a setting.
type SettingInfo struct {
	Name, Default, Meaning string
	Examples               []string // all of its values, if it has few
}

// Settings describes each setting.
func Settings() (all []SettingInfo) {
	for _, d := range settings.Definitions {
		all = append(all, SettingInfo{d.Name, d.Default, d.Meaning, slices.Clone(d.Examples)})
	}
	return all
}

// SettingNames lists the settings.
func SettingNames() []string { return settings.Names() }

// CheckSetting fails unless the setting exists and can take the value.
func CheckSetting(name, value string) error {
	_, err := settings.Canonical(name, value)
	return err
}

// settings spares a command that needs nothing else the reading of every rule.
func (s *Store) settings() *settings.InForce {
	if s.options.Watch {
		if snapshot := s.global.sync(); snapshot.Loaded {
			return snapshot.Settings
		}
	}
	return settings.Read(s.dir, s.outsideMount)
}

// Setting returns the value in force, and when it was stored: the zero time if it was not.
func (s *Store) Setting(name string) (value string, stored time.Time) {
	now := s.settings()
	return now.Values[name], now.Stored[name]
}

// Paused reports whether every prompt is empty for now.
func (s *Store) Paused() bool { return s.settings().Paused }

// Set stores a setting.
func (s *Store) Set(step *Step, name, value string) error {
	value, err := settings.Canonical(name, value)
	if err != nil {
		return err
	}
	return about(name, s.setFile(step, settings.File(name), true, value+"\n"))
}

// Reset removes the stored value of a setting.
func (s *Store) Reset(step *Step, name string) error {
	if !slices.Contains(settings.Names(), name) {
		return CheckSetting(name, "")
	}
	return about(name, s.setFile(step, settings.File(name), false, ""))
}

// SetPaused pauses or resumes.
func (s *Store) SetPaused(step *Step, paused bool) error {
	return about(settings.PausedFile, s.setFile(step, settings.PausedFile, paused, ""))
}

// MaxIgnoreSize is the length of the longest text that SetIgnored takes.
const MaxIgnoreSize = settings.MaxIgnore

// Ignored returns the patterns, in gitignore syntax, that name what is no rule in the rules directory, and when they were stored.
func (s *Store) Ignored() (text string, stored time.Time) {
	if f := settings.ReadIgnore(s.dir, s.outsideMount, nil); f != nil {
		return f.Data, f.ModTime
	}
	return "", time.Time{}
}

// SetIgnored stores the text that Ignored returns.
func (s *Store) SetIgnored(step *Step, text string) error {
	err := settings.ParseIgnore(&disk.File{Data: text}).Problem
	if err == nil {
		err = s.setFile(step, settings.IgnoreFile, text != "", text)
	}
	return about(settings.IgnoreFile, err)
}

func (s *Store) setFile(step *Step, file string, present bool, data string) error {
	dir := s.global.rules.Target()
	if err := s.outsideMount(disk.Resolve(filepath.Dir(filepath.Join(s.dir, file)))); err != nil {
		return err
	}
	absent := func() bool { return disk.Read(filepath.Join(s.dir, file), s.outsideMount) == nil }
	if !present && absent() {
		return nil
	}
	if err := s.global.rules.Open(); err != nil {
		return err
	}
	return s.writer.Change(&step.step, func(tx *store.Tx) error {
		switch {
		case present:
			return tx.Write(dir, file, data, disk.Attr{Mode: 0o644})
		case absent():
			return nil
		}
		return tx.Remove(dir, file)
	})
}
