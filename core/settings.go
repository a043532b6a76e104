package core

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/settings"
	"rulesfs/core/store"
)

// A Setting is a setting with the value in force.
type Setting struct {
	settings.Definition
	Value  string
	Stored bool // else the value is the environment's, or the default
}

// Settings returns those in force. It spares a command that needs nothing else the reading of every rule.
func (rs *Rules) Settings() *settings.InForce {
	if rs.options.Watch {
		if snapshot := rs.global.sync(); snapshot.Loaded {
			return snapshot.Settings
		}
	}
	return settings.Read(rs.dir, rs.outsideMount)
}

// SettingsInForce returns each setting.
func (rs *Rules) SettingsInForce() (all []Setting) {
	now := rs.Settings()
	for _, d := range settings.Definitions {
		all = append(all, Setting{d, now.Values[d.Name], !now.Stored[d.Name].IsZero()})
	}
	return all
}

// Setting returns the value in force, and when it was stored: the zero time if it was not.
func (rs *Rules) Setting(name string) (value string, stored time.Time) {
	now := rs.Settings()
	return now.Values[name], now.Stored[name]
}

// CheckSetting fails unless the setting exists and can take the value.
func CheckSetting(name, value string) error {
	_, err := settings.Canonical(name, value)
	return err
}

// Set stores a setting, as a part of step. With a nil step it is undone by itself, as are the other changes here.
func (rs *Rules) Set(step *store.Step, name, value string) error {
	value, err := settings.Canonical(name, value)
	if err != nil {
		return MisuseError{err}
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

// Paused reports whether every prompt is empty for now.
func (rs *Rules) Paused() bool { return rs.Settings().Paused }

// SetPaused pauses or resumes the rules, for every agent.
func (rs *Rules) SetPaused(step *store.Step, paused bool) error {
	return about(settings.PausedFile, rs.setFile(step, settings.PausedFile, paused, ""))
}

// Ignored returns the gitignore patterns for what is no rule in the rules directory, and when they were stored.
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

// setFile writes or removes a file of the rules directory that is no rule.
func (rs *Rules) setFile(step *store.Step, file string, present bool, data string) error {
	in, path := rs.global.catalog, filepath.Join(rs.dir, file)
	nothingToDo := func() bool { return !present && disk.Read(path, rs.outsideMount) == nil }
	return rs.change(func(own *store.Step) error {
		if err := rs.outsideMount(disk.Resolve(filepath.Dir(path))); err != nil || nothingToDo() {
			return err
		}
		if err := in.Open(); err != nil {
			return err
		}
		return rs.writer.Change(cmp.Or(step, own), func(tx *store.Tx) error {
			switch {
			case nothingToDo():
				return nil
			case present:
				return tx.Write(in.Target(), file, data, disk.NewFile(false))
			}
			return tx.Remove(in.Target(), file)
		})
	})
}
