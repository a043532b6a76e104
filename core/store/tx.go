package store

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// A Tx is the plan of one change. Each part of it sees the directory as the parts before it leave it.
type Tx struct {
	ops      []*op
	then     []func()
	planned  map[string]*disk.File // by path
	texts    map[string]string     // what is written, by the path that gets it
	moved    map[string]string     // where a folder is on disk, by the path that the plan gives it
	resolved map[string]string     // where each directory leads
}

func newTx() *Tx {
	type paths = map[string]string
	return &Tx{planned: map[string]*disk.File{}, texts: paths{}, moved: paths{}, resolved: paths{}}
}

// An op is one part of a change.
type op struct {
	record
	dir           Dir
	name, oldName string // the paths of File and, for a rename, of From
	path          string // what changes on disk; for a write through a link, its target
	old, now      *disk.File
	data          string // for a link, its target
	attr          disk.Attr
	tierOnly      bool // no text is at stake

	staged  string // the finished file that is to take the place of path
	inPlace bool   // nothing is staged: the priority's digit is written over
}

func newOp(kind string, dir Dir, file string, old *disk.File) *op {
	name := filepath.Join(dir.Path, file)
	return &op{record: record{Op: kind, File: raw(file)}, dir: dir, name: name, path: name, old: old}
}

// Look returns a file as the plan so far leaves it, or nil.
func (tx *Tx) Look(dir Dir, file string) *disk.File {
	name := filepath.Join(dir.Path, file)
	if f, planned := tx.planned[name]; planned {
		return f
	}
	if err := dir.mayChange(file); err != nil {
		return &disk.File{Err: err}
	}
	return disk.Read(tx.onDisk(name), dir.Guard)
}

// pretendMoved lets the plan see into a folder under a name that it has not got yet.
func (tx *Tx) pretendMoved(from, to string) { tx.moved[to] = tx.onDisk(from) }

func (tx *Tx) onDisk(planned string) string {
	for dir := filepath.Dir(planned); len(tx.moved) > 0 && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if actual, moved := tx.moved[dir]; moved {
			return actual + planned[len(dir):]
		}
	}
	return planned
}

func (tx *Tx) resolve(dir string) string {
	if tx.resolved[dir] == "" {
		tx.resolved[dir] = disk.Resolve(dir)
	}
	return tx.resolved[dir]
}

// via returns where the folder of a file leads, or "" if that is inside dir.
func (tx *Tx) via(dir string, file raw) raw {
	folder := tx.resolve(filepath.Join(dir, path.Dir(string(file))))
	if disk.Within(tx.resolve(dir), folder) {
		return ""
	}
	return raw(folder)
}

// Then has f called once the change is made, while the lock is still held.
func (tx *Tx) Then(f func()) { tx.then = append(tx.then, f) }

// Write creates or replaces a file; through a symlink it replaces the target. A file that exists keeps its mode.
func (tx *Tx) Write(dir Dir, file, data string, attr disk.Attr) error {
	return tx.write(newOp(opWrite, dir, file, tx.Look(dir, file)), data, attr)
}

// Retier is Write for a change of the priority line alone. No text is at stake, so the commit takes cheaper ways.
func (tx *Tx) Retier(dir Dir, file, data string) error {
	o := newOp(opWrite, dir, file, tx.Look(dir, file))
	o.tierOnly = true
	return tx.write(o, data, disk.Attr{})
}

// tierDigit returns the offset of a priority line's digit if two texts differ in nothing else, or else 0.
func tierDigit(a, b string) int {
	const key = "\npriority: "
	at := strings.Index(a, key) + len(key)
	if at < len(key) || at >= len(a) || len(a) != len(b) || a[:at] != b[:at] || a[at+1:] != b[at+1:] {
		return 0
	}
	return at
}

// Amend is Write over this step's own earlier text, which is not worth a place in history.
func (tx *Tx) Amend(dir Dir, file, data string, attr disk.Attr) error {
	return tx.write(newOp(opAmend, dir, file, tx.Look(dir, file)), data, attr)
}

func (tx *Tx) write(o *op, data string, attr disk.Attr) error {
	if len(data) > disk.MaxFile {
		return disk.ErrTooLarge
	}
	now := &disk.File{Data: data}
	if old := o.old; old != nil {
		switch {
		case old.Err != nil:
			return old.Err
		case old.Data == data:
			tx.Then(func() { _ = os.Chtimes(old.Real, time.Time{}, cmp.Or(attr.ModTime, time.Now())) })
			return nil
		case old.Link != "":
			o.path, now.Link = old.Real, old.Link
		}
		attr.Mode = old.Mode
	}
	o.data, o.attr, o.After = data, attr, disk.Digest(data)
	now.Mode, now.Real = attr.Mode, o.path
	tx.texts[o.path] = data
	return tx.add(o, now)
}

// Link makes file a symlink to target, in place of whatever was there.
func (tx *Tx) Link(dir Dir, file, target string) error {
	o, now := newOp(opLink, dir, file, tx.Look(dir, file)), Linked(dir, file, target)
	if data, written := tx.texts[now.Real]; written && now.Err == nil {
		now.Data = data
	}
	o.data, o.After = target, fingerprint(now)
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
	old := tx.Look(dir, file)
	if old == nil {
		return fs.ErrNotExist
	}
	return tx.add(newOp(opRemove, dir, file, old), nil)
}

// Rename gives a file or a folder a new name in one step. It replaces a file that had it.
func (tx *Tx) Rename(dir Dir, from, to string) error {
	moved := tx.Look(dir, from)
	if moved == nil {
		return fs.ErrNotExist
	}
	if replaced := tx.Look(dir, to); replaced != nil {
		removal := newOp(opRemove, dir, to, replaced)
		removal.path = "" // it is only noted: the rename itself removes it
		if err := tx.add(removal, nil); err != nil {
			return err
		}
	}
	o := newOp(opRename, dir, to, nil)
	o.From, o.oldName = raw(from), filepath.Join(dir.Path, from)
	if err := tx.add(o, moved); err != nil {
		return err
	}
	tx.planned[o.oldName] = nil
	return nil
}

func (tx *Tx) add(o *op, now *disk.File) error {
	if err := cmp.Or(o.dir.mayChange(string(o.File)), o.dir.mayChange(string(o.From))); err != nil {
		return err
	}
	if o.dir.Guard != nil && path.Dir(string(o.File)) != "." {
		if err := o.dir.Guard(tx.resolve(filepath.Dir(o.name))); err != nil {
			return message.Is(err, message.FolderUnwritable.With(err))
		}
	}
	o.Via, o.now = tx.via(o.dir.Path, o.File), now
	tx.ops, tx.planned[o.name] = append(tx.ops, o), now
	return nil
}

// approve comes last, so that a crash leaves a change that waits, and never an approval of what is not there.
func (tx *Tx) approve() (err error) {
	dirs, edits := map[string]Dir{}, map[string][]Edit{}
	for _, o := range tx.ops {
		if key := o.dir.Scope; o.dir.Approve != nil {
			dirs[key], edits[key] = o.dir, append(edits[key], Edit{string(o.File), string(o.From), o.now})
		}
	}
	for key, dir := range dirs {
		err = cmp.Or(err, dir.Approve(tx, edits[key]))
	}
	return err
}
