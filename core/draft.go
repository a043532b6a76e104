package core

import (
	"io/fs"

	"rulesfs/core/disk"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// A Draft is one writer's hold on a rule. Until the writer is done, the rule's file and every prompt have the version from before.
type Draft struct {
	name  string
	draft *save.Draft
}

// Edit opens the rule for writing. If it is not there, it is created with the given mode.
func (r Rule) Edit(step *store.Step, mode fs.FileMode) (*Draft, error) {
	return r.open(func(desk *save.Saves, at save.Place) (*save.Draft, error) {
		return desk.Edit(step, at, disk.Attr{Mode: mode})
	})
}

// Replace saves a whole text at once, as when a finished file is renamed to the rule's name.
// The Draft that it returns is still open.
func (r Rule) Replace(step *store.Step, text []byte, info Info) (*Draft, error) {
	return r.open(func(desk *save.Saves, at save.Place) (*save.Draft, error) {
		return desk.Replace(step, at, text, disk.Attr{Mode: info.Mode, ModTime: info.ModTime})
	})
}

func (r Rule) open(begin func(*save.Saves, save.Place) (*save.Draft, error)) (*Draft, error) {
	d := &Draft{name: r.Name}
	err := r.at(func(desk *save.Saves, at save.Place) (err error) {
		d.draft, err = begin(desk, at)
		return err
	})
	if err != nil {
		return nil, err
	}
	return d, nil
}

// Size returns the length of the draft.
func (d *Draft) Size() int64 { return d.draft.Size() }

// ReadAt reads the draft.
func (d *Draft) ReadAt(p []byte, offset int64) (int, error) { return d.draft.ReadAt(p, offset) }

// WriteAt changes the draft. It fails if the result could not be stored, and then the whole save does.
func (d *Draft) WriteAt(p []byte, offset int64) (int, error) {
	if err := d.draft.WriteAt(p, offset); err != nil {
		return 0, about(d.name, err)
	}
	return len(p), nil
}

// Append is WriteAt for the end. A Draft that only appends follows whatever others store meanwhile.
func (d *Draft) Append(p []byte) error { return about(d.name, d.draft.Append(p)) }

// Truncate changes the draft's length.
func (d *Draft) Truncate(size int64) error { return about(d.name, d.draft.Truncate(size)) }

// Sync stores the draft, and lets the prompt show it.
func (d *Draft) Sync() error { return about(d.name, d.draft.Sync()) }

// A Closing is what a filesystem knows when a writer closes one of its descriptors.
type Closing uint8

// The kinds of Closing.
const (
	LastClose      = Closing(save.Last)      // the text is stored before CloseDescriptor returns
	UncertainClose = Closing(save.Uncertain) // readers wait briefly for Close
	KilledClose    = Closing(save.Killed)    // the save is given up
)

// CloseDescriptor takes the close of one of the writer's descriptors. The Draft stays open.
func (d *Draft) CloseDescriptor(how Closing) error {
	return about(d.name, d.draft.Closed(save.Closing(how)))
}

// Close is Sync, and ends the Draft. Text that cannot be stored goes to history.
func (d *Draft) Close() error { return about(d.name, d.draft.Close()) }
