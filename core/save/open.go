package save

import (
	"cmp"
	"path/filepath"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/store"
)

// Edit opens a rule for writing. If it is not there, it is created with the given attributes.
func (k *Saves) Edit(step *store.Step, at Place, attr disk.Attr) (*Draft, error) {
	d, err := k.begin(step, at, attr)
	if err != nil || !d.creates {
		return d, err
	}
	d.turn.Lock()
	defer d.turn.Unlock()
	if err := d.reserve(0); err != nil {
		d.discard()
		return nil, err
	}
	return d, nil
}

// Replace saves a whole text at once, as when a finished file is renamed to the rule's name. The Draft is still open.
func (k *Saves) Replace(step *store.Step, at Place, text []byte, attr disk.Attr) (*Draft, error) {
	d, err := k.begin(step, at, attr)
	if err != nil {
		return nil, err
	}
	d.turn.Lock()
	defer d.turn.Unlock()
	current := at.In.Check(at.File())
	k.mu.Lock()
	d.save.load(current, time.Now())
	d.save.text, d.save.appended, d.save.attr, d.replaces = text, false, attr, true
	k.mu.Unlock()
	if err := d.store(); err != nil {
		d.discard() // the caller still has the text
		return nil, err
	}
	return d, nil
}

func (k *Saves) begin(step *store.Step, at Place, attr disk.Attr) (*Draft, error) {
	if err := k.Admit(at, Place{}); err != nil {
		return nil, err
	}
	seen, missing := k.Stat(at)
	d := &Draft{desk: k, step: step, at: at, creates: missing != nil}
	d.save = save{home: at.Tier, attr: attr, known: seen.Entry, folderWins: seen.Entry.File == nil}
	if d.creates {
		if gone := k.claim(at); gone != nil {
			defer k.finish(gone)
			if err := d.resume(gone); err != nil {
				return nil, err
			}
		} else {
			k.clear(at)
		}
	}
	replacing := d.creates && d.save.known.File != nil // the old file's mode does not bind a new one
	if err := k.writable(at, d.save.known.File); err != nil && !replacing {
		return nil, err
	}
	defer k.lock()()
	if d.creates {
		d.save.load(d.save.known, time.Now())
		if d.save.unplaced = true; d.save.known.File != nil {
			d.save.truncate(0)
		}
	}
	k.open[at.key()] = append(k.open[at.key()], d)
	return d, nil
}

// resume makes the Draft the second half of a save that began by taking the name away.
func (d *Draft) resume(gone *departure) (err error) {
	d.save.folderWins = !gone.setAside || gone.from != d.at
	if !gone.setAside {
		d.save.amends, err = d.desk.putBack(d.step, gone, d.save.attr)
	}
	d.save.known = d.at.In.Check(d.at.File())
	return err
}

// writable fails at open for what would otherwise fail at close, where many tools do not look.
func (k *Saves) writable(at Place, f *disk.File) error {
	if err := at.In.Open(); err != nil {
		return err
	}
	if f != nil {
		if err := cmp.Or(f.Err, disk.Writable(f.Real)); err != nil {
			return err
		}
	}
	return cmp.Or(disk.Writable(dirOf(at, catalog.Entry{File: f})), disk.Writable(disk.Nearest(string(k.store.State))))
}

// dirOf returns a directory on the disk that a rule's text goes to.
func dirOf(at Place, current catalog.Entry) string {
	if current.File != nil {
		return filepath.Dir(current.File.Real)
	}
	return disk.Nearest(filepath.Join(at.In.Dir, at.Name.Folder()))
}
