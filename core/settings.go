package core

import (
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/settings"
	"rulesfs/core/store"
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

// CheckSetting fails unless the setting exists and can take the value.
func CheckSetting(name, value string) error {
	_, err := settings.Canonical(name, value)
	return err
}

// settings spares a command that needs nothing else the reading of every rule.
func (rs *Rules) settings() *settings.InForce {
	if rs.options.Watch {
		if snapshot := rs.global.sync(); snapshot.Loaded {
			return snapshot.Settings
		}
	}
	return settings.Read(rs.dir, rs.outsideMount)
}

// Setting returns the value in force, and when it was stored: the zero time if it was not.
func (rs *Rules) Setting(name string) (value string, stored time.Time) {
	now := rs.settings()
	return now.Values[name], now.Stored[name]
}

// Paused reports whether every prompt is empty for now.
func (rs *Rules) Paused() bool { return rs.settings().Paused }

// Set stores a setting.
func (rs *Rules) Set(step *store.Step, name, value string) error {
	value, err := settings.Canonical(name, value)
	if err != nil {
		return err
	}
	return about(name, rs.setFile(step, settings.File(name), true, value+"\n"))
}

// Reset removes the stored value of a setting.
func (rs *Rules) Reset(step *store.Step, name string) error {
	if !slices.Contains(settings.Names(), name) {
		return CheckSetting(name, "")
	}
	return about(name, rs.setFile(step, settings.File(name), false, ""))
}

// SetPaused pauses or resumes.
func (rs *Rules) SetPaused(step *store.Step, paused bool) error {
	return about(settings.PausedFile, rs.setFile(step, settings.PausedFile, paused, ""))
}

// Ignored returns the patterns, in gitignore syntax, that name what is no rule in the rules directory, and when they were stored.
func (rs *Rules) Ignored() (text string, stored time.Time) {
	if f := settings.ReadIgnore(rs.dir, rs.outsideMount, nil); f != nil {
		return f.Data, f.ModTime
	}
	return "", time.Time{}
}

// SetIgnored stores the text that Ignored returns.
func (rs *Rules) SetIgnored(step *store.Step, text string) error {
	err := settings.ParseIgnore(&disk.File{Data: text}).Problem
	if err == nil {
		err = rs.setFile(step, settings.IgnoreFile, text != "", text)
	}
	return about(settings.IgnoreFile, err)
}

func (rs *Rules) setFile(step *store.Step, file string, present bool, data string) error {
	dir := rs.global.catalog.Target()
	if err := rs.outsideMount(disk.Resolve(filepath.Dir(filepath.Join(rs.dir, file)))); err != nil {
		return err
	}
	absent := func() bool { return disk.Read(filepath.Join(rs.dir, file), rs.outsideMount) == nil }
	if !present && absent() {
		return nil
	}
	if err := rs.global.catalog.Open(); err != nil {
		return err
	}
	return rs.writer.Change(step, func(tx *store.Tx) error {
		switch {
		case present:
			return tx.Write(dir, file, data, disk.Attr{Mode: 0o644})
		case absent():
			return nil
		}
		return tx.Remove(dir, file)
	})
}
