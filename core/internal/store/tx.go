package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/state"
)

// A Tx makes changes while the lock is held.
type Tx struct {
	store       *Store
	step        *Step
	lazyHistory bool
}

// Write creates or replaces a file; through a symlink it replaces the target.
// A file that exists keeps its mode.
func (tx *Tx) Write(dir Dir, file, data string, attr disk.Attr) error {
	return tx.write(opWrite, dir, file, data, attr)
}

// Retier is Write for a change of the priority line alone. No text is at stake,
// so it does not wait for the old version to reach the disk, which halves the cost of a move.
func (tx *Tx) Retier(dir Dir, file, data string) error {
	return (&Tx{tx.store, tx.step, true}).Write(dir, file, data, disk.Attr{})
}

// Amend is Write over this step's own unfinished text, which is not worth a place in history.
func (tx *Tx) Amend(dir Dir, file, data string, attr disk.Attr) error {
	if !tx.step.written[filepath.Join(dir.Path, file)] {
		return tx.Write(dir, file, data, attr)
	}
	return tx.write(opAmend, dir, file, data, attr)
}

func (tx *Tx) write(op string, dir Dir, file, data string, attr disk.Attr) error {
	if len(data) > disk.MaxFile {
		return disk.ErrTooLarge
	}
	path := filepath.Join(dir.Path, file)
	old := disk.Read(path, dir.Guard)
	if old != nil {
		if old.Err != nil {
			return old.Err
		}
		path, attr.Mode = old.Real, old.Mode
	}
	if old != nil && old.Data == data {
		return touch(path, attr.ModTime)
	}
	return tx.apply(dir, record{Op: op, File: raw(file), After: state.Digest(data)}, old, filepath.Dir(path), func() error {
		return disk.Replace(path, data, attr)
	})
}

func touch(path string, modTime time.Time) error {
	if modTime.IsZero() {
		modTime = time.Now()
	}
	return os.Chtimes(path, time.Time{}, modTime)
}

// Link makes file a symlink to target, in place of whatever was there.
func (tx *Tx) Link(dir Dir, file, target string) error {
	path := filepath.Join(dir.Path, file)
	r := record{Op: opLink, File: raw(file), After: fingerprint(disk.Read(target, nil))}
	return tx.apply(dir, r, disk.Read(path, dir.Guard), dir.Path, func() error { return disk.Symlink(target, path) })
}

// Remove unlinks a file; of a symlink it removes only the link.
func (tx *Tx) Remove(dir Dir, file string) error {
	return tx.remove(dir, file, func() error { return disk.Remove(filepath.Join(dir.Path, file)) })
}

func (tx *Tx) remove(dir Dir, file string, unlink func() error) error {
	old := disk.Read(filepath.Join(dir.Path, file), dir.Guard)
	if old == nil {
		return unlink()
	}
	return tx.apply(dir, record{Op: opRemove, File: raw(file)}, old, dir.Path, unlink)
}

// Rename gives a file a new name in one step, replacing whatever had it.
func (tx *Tx) Rename(dir Dir, from, to string) error {
	err := tx.remove(dir, to, func() error {
		return tx.apply(dir, record{Op: opRename, File: raw(to), From: raw(from)}, nil, dir.Path, func() error {
			return disk.Rename(filepath.Join(dir.Path, from), filepath.Join(dir.Path, to))
		})
	})
	if err == nil {
		delete(tx.step.written, filepath.Join(dir.Path, from))
		tx.step.written[filepath.Join(dir.Path, to)] = true
	}
	return err
}

// Atomically runs f, and takes back whatever it changed if it fails.
func (tx *Tx) Atomically(f func() error) error {
	mark := tx.store.journal.size()
	err := f()
	if err != nil {
		if records, readErr := tx.store.journal.readFrom(mark); readErr == nil && len(records) > 0 {
			if _, undoErr := tx.store.revert(records); undoErr == nil {
				tx.store.journal.truncate(mark)
			}
		}
	}
	return err
}

// apply is the order that makes rulesfs lossless: history, then journal, then the change itself.
func (tx *Tx) apply(dir Dir, r record, old *disk.File, parent string, change func() error) error {
	if err := disk.Writable(parent); err != nil {
		return err
	}
	r.Step, r.Scope, r.Dir, r.Before = tx.step.id, raw(dir.Scope), raw(disk.Resolve(dir.Path)), fingerprint(old)
	if old != nil && r.Op != opAmend {
		var err error
		if r.Version, err = tx.store.preserve(dir.Scope, string(r.File), old, !tx.lazyHistory); err != nil {
			return err
		}
		r.Mode, r.Link = old.Mode, raw(old.Link)
	}
	mark := tx.store.journal.size()
	err := tx.store.journal.append(r)
	if err == nil {
		err = change()
	}
	if err != nil {
		tx.store.journal.truncate(mark)
		return err
	}
	tx.step.written[filepath.Join(dir.Path, string(r.File))] = r.Op != opRemove
	return nil
}

// preserve puts a file that is about to go into history. It returns "" if there are no bytes to lose.
func (s *Store) preserve(scope, file string, old *disk.File, durable bool) (version string, err error) {
	if old.Err != nil {
		if old.Link != "" || errors.Is(old.Err, disk.ErrSpecial) {
			return "", nil
		}
		return "", fault.New(old.Err, "history cannot keep it (%v), so rulesfs leaves it alone", old.Err)
	}
	if version, err = s.History.Keep(scope, rule.NameOf(file), old.Data, old.Changed(), durable); err != nil {
		return "", fmt.Errorf("cannot keep the old text in history: %w", err)
	}
	return version, nil
}
