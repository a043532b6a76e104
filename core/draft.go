package core

import (
	"io/fs"

	"rulesfs/core/disk"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// Edit opens the rule for writing. If it is not there, it is created with the given mode.
func (r Rule) Edit(step *store.Step, mode fs.FileMode) (d *save.Draft, err error) {
	err = r.at(func(saves *save.Saves, at save.Place) error {
		d, err = saves.Edit(step, at, disk.Attr{Mode: mode})
		return err
	})
	return d, err
}

// Replace saves a whole text at once, as when a finished file is renamed to the rule's name. The Draft is still open.
func (r Rule) Replace(step *store.Step, text []byte, info Info) (d *save.Draft, err error) {
	err = r.at(func(saves *save.Saves, at save.Place) error {
		d, err = saves.Replace(step, at, text, disk.Attr{Mode: info.Mode, ModTime: info.ModTime})
		return err
	})
	return d, err
}

// TakeAway removes the rule for a tool that may be about to write it again.
func (r Rule) TakeAway(step *store.Step, how save.Removal) error {
	return r.at(func(saves *save.Saves, at save.Place) error { return saves.TakeAway(step, at, how) })
}
