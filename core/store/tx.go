package store

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// A Tx is the plan of one change. Each part of it sees the directory as the parts before it leave it.
type Tx struct {
	ops     []*op
	planned map[string]*disk.File // by path
	texts   map[string]string     // what is written, by the path that gets it
	moved   map[string]string     // where a folder is on disk, by the path that the plan gives it
	then    []func()
}

// An op is one part of a change.
type op struct {
	record
	dir         Dir
	path        string // what changes on disk; for a write through a link, its target
	old         *disk.File
	data        string // for a link, its target
	attr        disk.Attr
	lazyHistory bool
	staged      string
}

func (o *op) name() string { return filepath.Join(o.dir.Path, string(o.File)) }

func (o *op) formerName() string {
	if o.Op != opRename {
		return ""
	}
	return filepath.Join(o.dir.Path, string(o.From))
}

// Look returns a file as the plan so far leaves it, or nil.
func (tx *Tx) Look(dir Dir, file string) *disk.File {
	name := filepath.Join(dir.Path, file)
	if f, planned := tx.planned[name]; planned {
		return f
	}
	return disk.Read(tx.onDisk(name), dir.Guard)
}

// pretendMoved lets the plan see into a folder under a name that it has not got yet.
func (tx *Tx) pretendMoved(from, to string) {
	if tx.moved == nil {
		tx.moved = map[string]string{}
	}
	tx.moved[to] = tx.onDisk(from)
}

func (tx *Tx) onDisk(planned string) string {
	for folder := filepath.Dir(planned); tx.moved != nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if actual, moved := tx.moved[folder]; moved {
			return actual + planned[len(folder):]
		}
	}
	return planned
}

// Then has f called once the change is made, while the lock is still held.
func (tx *Tx) Then(f func()) { tx.then = append(tx.then, f) }

// Write creates or replaces a file; through a symlink it replaces the target. A file that exists keeps its mode.
func (tx *Tx) Write(dir Dir, file, data string, attr disk.Attr) error {
	return tx.write(&op{record: record{Op: opWrite, File: raw(file)}, dir: dir, data: data, attr: attr})
}

// Retier is Write for a change of the priority line alone. No text is at stake,
// so it does not wait for the old version to reach the disk, which halves the cost of a move.
func (tx *Tx) Retier(dir Dir, file, data string) error {
	return tx.write(&op{record: record{Op: opWrite, File: raw(file)}, dir: dir, data: data, lazyHistory: true})
}

// Amend is Write over this step's own earlier text, which is not worth a place in history.
func (tx *Tx) Amend(dir Dir, file, data string, attr disk.Attr) error {
	return tx.write(&op{record: record{Op: opAmend, File: raw(file)}, dir: dir, data: data, attr: attr})
}

func (tx *Tx) write(o *op) error {
	if len(o.data) > disk.MaxFile {
		return disk.ErrTooLarge
	}
	o.path, o.old, o.After = o.name(), tx.Look(o.dir, string(o.File)), disk.Digest(o.data)
	now := &disk.File{Data: o.data}
	if old := o.old; old != nil {
		switch {
		case old.Err != nil:
			return old.Err
		case old.Data == o.data:
			tx.Then(func() { touch(o) })
			return nil
		case old.Link != "":
			o.path, now.Link = old.Real, old.Link
		}
		o.attr.Mode = old.Mode
	}
	now.Mode, now.Real = o.attr.Mode, o.path
	if tx.texts == nil {
		tx.texts = map[string]string{}
	}
	tx.texts[o.path] = o.data
	return tx.add(o, now)
}

func touch(o *op) {
	if o.attr.ModTime.IsZero() {
		o.attr.ModTime = time.Now()
	}
	_ = os.Chtimes(o.old.Real, time.Time{}, o.attr.ModTime)
}

// Link makes file a symlink to target, in place of whatever was there.
func (tx *Tx) Link(dir Dir, file, target string) error {
	o := &op{record: record{Op: opLink, File: raw(file)}, dir: dir, data: target, old: tx.Look(dir, file)}
	o.path = o.name()
	now := Linked(dir, file, target)
	if data, written := tx.texts[now.Real]; written && now.Err == nil {
		now.Data = data
	}
	o.After = fingerprint(now)
	return tx.add(o, now)
}

// Linked returns what a file would hold if it were a symlink to target.
func Linked(dir Dir, file, target string) *disk.File {
	resolved := target
	if !filepath.IsAbs(resolved) {
		resolved = filepath.Join(disk.Resolve(filepath.Dir(filepath.Join(dir.Path, file))), target)
	}
	resolved = disk.Resolve(resolved)
	linked := disk.File{Err: fs.ErrNotExist, Real: resolved}
	if dir.Guard != nil && dir.Guard(resolved) != nil {
		linked.Err = dir.Guard(resolved)
	} else if f := disk.Read(resolved, nil); f != nil {
		linked = *f
	}
	linked.Link = target
	return &linked
}

// Remove unlinks a file; of a symlink it removes only the link.
func (tx *Tx) Remove(dir Dir, file string) error {
	o := &op{record: record{Op: opRemove, File: raw(file)}, dir: dir, old: tx.Look(dir, file)}
	if o.path = o.name(); o.old == nil {
		return fs.ErrNotExist
	}
	return tx.add(o, nil)
}

// Rename gives a file or a folder a new name in one step. It replaces a file that had it.
func (tx *Tx) Rename(dir Dir, from, to string) error {
	moved := tx.Look(dir, from)
	if moved == nil {
		return fs.ErrNotExist
	}
	if replaced := tx.Look(dir, to); replaced != nil {
		// It is only noted, with no path: the rename itself removes it.
		if err := tx.add(&op{record: record{Op: opRemove, File: raw(to)}, dir: dir, old: replaced}, nil); err != nil {
			return err
		}
	}
	o := &op{record: record{Op: opRename, File: raw(to), From: raw(from)}, dir: dir}
	o.path = o.name()
	if err := tx.add(o, moved); err != nil {
		return err
	}
	tx.planned[o.formerName()] = nil
	return nil
}

func (tx *Tx) add(o *op, now *disk.File) error {
	if folder := path.Dir(string(o.File)); folder != "." {
		resolved := disk.Resolve(filepath.Join(o.dir.Path, folder))
		if o.dir.Guard != nil {
			if err := o.dir.Guard(resolved); err != nil {
				return message.Is(err, message.FolderUnwritable.With(err))
			}
		}
		if !disk.Within(disk.Resolve(o.dir.Path), resolved) {
			o.Via = raw(resolved)
		}
	}
	if tx.planned == nil {
		tx.planned = map[string]*disk.File{}
	}
	tx.ops, tx.planned[o.name()] = append(tx.ops, o), now
	return nil
}
