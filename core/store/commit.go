package store

import (
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

const (
	// From this many parts on, a change syncs whole filesystems once, and not each file.
	bulkFrom = 16
	// Readers wait out the switching of names for this long at most, and a little more for each.
	switchPatience, switchEach = time.Second, 200 * time.Microsecond
)

// A commit carries out the parts of one change.
type commit struct {
	*Store
	ops      []*op
	bulk     bool
	dirs     map[string]bool // whose names change
	resolved map[string]string
}

// commit keeps the order that makes rulesfs lossless: history, then journal, then the change itself.
// With no step, it leaves the journal alone.
func (s *Store) commit(ops []*op, step *Step) (err error) {
	c := commit{s, ops, disk.CanSyncAll && len(ops) >= bulkFrom, map[string]bool{}, map[string]string{}}
	defer c.tidy()
	if err := c.prepare(); err != nil {
		return err
	}
	for _, o := range ops {
		from, to := o.historyNames()
		o.Carried = o.Op == opRename && step != nil && from != to && s.History.Has(o.dir.Scope, from) && !s.History.Has(o.dir.Scope, to)
	}
	mark := s.journal.size()
	if step != nil {
		err = c.note(step)
	}
	if err == nil {
		err = c.apply()
	}
	if err != nil {
		if !errors.Is(err, errStands) {
			s.journal.truncate(mark)
		}
		return err
	}
	for _, o := range ops {
		if step != nil {
			delete(step.written, o.formerName())
			step.written[o.name()] = o.Op != opRemove
		}
		if from, to := o.historyNames(); step != nil && o.Op == opRename {
			s.History.Carry(o.dir.Scope, from, to)
		}
	}
	c.noteSaved()
	return nil
}

// noteSaved has history copy the rules that the change leaves. A bulk change, and one by a process that
// will see them replaced, only keeps current the copies that there are.
func (c *commit) noteSaved() {
	for _, o := range c.ops {
		if o.Op == opRename {
			c.History.CarrySaved(o.dir.Scope, string(o.From), string(o.File))
		}
	}
	for _, o := range c.ops {
		if file := string(o.File); rule.IsFile(file) && (!c.Watching && !c.bulk || c.History.SavedCopy(o.dir.Scope, file) != nil) {
			c.History.NoteSaved(o.dir.Scope, file, o.old, disk.Read(o.name(), o.dir.Guard))
		}
	}
}

// prepare does all that is slow or likely to fail, and that no reader can see.
func (c *commit) prepare() error {
	if err := c.each(c.openFolders); err != nil {
		return err
	}
	// History and the new files lie in different folders, so neither need wait for the other's disk.
	err := disk.Overlap(func() error { return c.each(c.keepOld) }, func() error { return c.each(c.stageNew) })
	if err != nil || !c.bulk {
		return err
	}
	return c.syncAll(append(slices.Collect(maps.Keys(c.dirs)), string(c.State)))
}

// each stops at the first part that fails, and names it if there are several.
func (c *commit) each(do func(*op) error) error {
	for _, o := range c.ops {
		if err := do(o); err != nil && len(c.ops) > 1 {
			return message.Is(err, message.FailedWith.With(o.File, message.Cause(err)))
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (c *commit) openFolders(o *op) error {
	if err := c.open(o.path); err != nil {
		return err
	}
	return c.open(o.formerName())
}

func (c *commit) keepOld(o *op) (err error) {
	if o.old != nil && o.Op != opAmend {
		o.Version, err = c.preserve(o)
		o.Mode, o.Link = o.old.Mode, raw(o.old.Link)
	}
	return err
}

func (c *commit) stageNew(o *op) (err error) {
	switch o.attr.Volatile = c.bulk; o.Op {
	case opWrite, opAmend:
		o.staged, err = disk.Stage(o.path, o.data, o.attr)
	case opLink:
		o.staged, err = disk.StageLink(o.path, o.data)
	}
	return err
}

// open makes sure that the folder of a path is there and can be written.
func (c *commit) open(changing string) error {
	dir := filepath.Dir(changing)
	if changing == "" || c.dirs[dir] {
		return nil
	}
	nearest := disk.Nearest(dir)
	if err := disk.Writable(nearest); err != nil {
		return err
	}
	for c.dirs[nearest] = true; dir != nearest; dir = filepath.Dir(dir) {
		if _, err := disk.MakeDirLazily(dir, 0o755); err != nil {
			return err
		}
		c.dirs[dir] = true
	}
	return nil
}

// preserve puts a file that is about to go into history. It returns "" if there are no bytes to lose.
func (c *commit) preserve(o *op) (version string, err error) {
	if o.old.Err != nil {
		if o.old.Link != "" || errors.Is(o.old.Err, disk.ErrSpecial) {
			return "", nil
		}
		return "", message.Is(o.old.Err, message.HistoryCannotKeep.With(o.old.Err))
	}
	born := o.old.Changed()
	if born.UnixNano() == 0 {
		born = time.Now() // it is only planned
	}
	name := string(rule.NameOf(string(o.File)))
	version, err = c.History.Keep(o.dir.Scope, name, o.old.Data, born, MarkIf(name != string(o.File)), !c.bulk && !o.lazyHistory)
	if err != nil {
		return "", message.OldTextNotKept.With(err)
	}
	return version, nil
}

func (c *commit) note(step *Step) error {
	records := make([]record, len(c.ops))
	for i, o := range c.ops {
		if c.resolved[o.dir.Path] == "" {
			c.resolved[o.dir.Path] = disk.Resolve(o.dir.Path)
		}
		o.Step, o.Scope, o.Dir, o.Before = step.id, raw(o.dir.Scope), raw(c.resolved[o.dir.Path]), fingerprint(o.old)
		records[i] = o.record
	}
	records[0].Time = time.Now().Truncate(time.Second)
	return c.journal.append(records)
}

// apply switches the names and makes that durable, or else switches them back.
func (c *commit) apply() error {
	for _, o := range c.ops {
		for _, file := range []raw{o.File, o.From} {
			if o.dir.Changing != nil && file != "" {
				defer o.dir.Changing(string(file))()
			}
		}
	}
	switched := c.beginSwitch()
	defer switched()
	done, err := switchNames(c.ops)
	if err == nil {
		switched()
		err = c.syncDirs()
	}
	if err != nil && done > 0 && c.takeBack(c.ops[:done]) != nil {
		return message.BothFailures.With(message.Cause(err), errStands)
	}
	return err
}

// beginSwitch has readers wait out a change that takes more than one name.
func (c *commit) beginSwitch() (end func()) {
	if len(c.ops) == 1 && c.ops[0].Op != opRename {
		return func() {}
	}
	return c.Flux.Begin("", switchPatience+time.Duration(len(c.ops))*switchEach)
}

func switchNames(ops []*op) (done int, err error) {
	for i, o := range ops {
		switch {
		case o.staged != "":
			err = disk.Rename(o.staged, o.path)
		case o.Op == opRename:
			err = disk.Rename(o.formerName(), o.path)
		case o.path != "":
			err = disk.Remove(o.path)
		}
		if err != nil {
			return i, err
		}
		o.staged = ""
	}
	return len(ops), nil
}

func (c *commit) syncDirs() error {
	dirs := slices.Collect(maps.Keys(c.dirs))
	if c.bulk {
		return c.syncAll(dirs)
	}
	for _, dir := range dirs {
		if err := disk.SyncDir(dir); err != nil && !errors.Is(err, os.ErrNotExist) { // it may have been renamed
			return err
		}
	}
	return nil
}

func (c *commit) syncAll(dirs []string) error {
	synced := map[uint64]bool{}
	for _, dir := range dirs {
		if dir = disk.Nearest(dir); !synced[disk.Device(dir)] {
			synced[disk.Device(dir)] = true
			if err := disk.SyncAll(dir); err != nil {
				return err
			}
		}
	}
	return nil
}

// tidy removes the temporary files of a change that failed, and the folders that a change has left empty.
func (c *commit) tidy() {
	for _, o := range c.ops {
		if o.staged != "" {
			_ = os.Remove(o.staged)
		}
	}
	for _, o := range c.ops {
		for _, file := range []raw{o.File, o.From} {
			folder := path.Dir(string(file))
			for folder != "." && syscall.Rmdir(filepath.Join(o.dir.Path, folder)) == nil {
				folder = path.Dir(folder)
			}
		}
	}
}
