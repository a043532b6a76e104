package core

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"sync/atomic"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/save"
)

// A Draft is a rule that is open for writing. A name has one Draft at a time: a second one orphans the
// first, as a rename would, and the orphan's unsaved text goes to history.
type Draft struct {
	store *Store
	at    Rule
	step  *Step
	save  *save.Save
	attr  disk.Attr

	folderWins bool       // the name is new here, so a priority in the text does not move it
	written    time.Time  // the last write
	left       *disk.File // what this Draft last stored, or set aside
	holding    bool
	held       *disk.File // what the prompt has while holding
	heldSince  time.Time
	overtaken  bool        // the file changed from outside after the draft was taken from it
	moved      bool        // it was given another tier from outside, which a stale priority line must not undo
	closing    atomic.Bool // Close has been called, and may be waiting for the mutex
}

// Edit opens the rule for writing. If it is not there, it is created with the given mode.
func (r Rule) Edit(step *Step, mode fs.FileMode) (*Draft, error) {
	defer r.Scope.store.lock()()
	return r.edit(step, disk.Attr{Mode: mode})
}

// Replace saves a whole text at once, as when a finished file is renamed to the rule's name.
// The Draft that it returns is still open.
func (r Rule) Replace(step *Step, text []byte, info Info) (*Draft, error) {
	defer r.Scope.store.lock()()
	d, err := r.edit(step, disk.Attr{Mode: info.Mode, ModTime: info.ModTime})
	if err != nil {
		return nil, err
	}
	defer d.movedOn()
	if err := d.save.Replace(text); err != nil {
		return nil, about(r.Name, err)
	}
	return d, nil
}

func (r Rule) edit(step *Step, attr disk.Attr) (*Draft, error) {
	if err := r.admit(Rule{}); err != nil {
		return nil, err
	}
	sc := r.Scope
	f, missing := r.lookup()
	if err := r.writable(f); err != nil {
		return nil, about(r.Name, err)
	}
	if away := sc.drafts[r.file()]; missing != nil && away != nil && away.save.Phase() == save.Away {
		away.folderWins, away.moved = !away.save.SetAside() || away.at != r, false
		away.at, away.step, away.attr, away.written, away.left = r, step, attr, time.Now(), nil
		away.save.Return()
		away.movedOn()
		return away, nil
	}
	sc.expire(r.Name)
	d := &Draft{store: r.Scope.store, at: r, step: step, attr: attr, written: time.Now(), folderWins: missing != nil}
	d.save = save.Open(target{d})
	if f == nil {
		d.save = save.Create(target{d})
	}
	d.install()
	return d, nil
}

// writable fails at open for what would otherwise fail at close, where many tools do not look.
func (r Rule) writable(f *disk.File) error {
	if f == nil {
		return r.Scope.writable()
	}
	if f.Err != nil {
		return f.Err
	}
	return cmp.Or(disk.Writable(f.Real), disk.Writable(filepath.Dir(f.Real)))
}

func (sc *Scope) writable() error {
	if err := sc.makeDir(); err != nil {
		return err
	}
	return disk.Writable(sc.Dir())
}

// install makes d the Draft of its name. It takes over what an earlier one held, which may be the last whole version.
func (d *Draft) install() {
	drafts, file := d.at.Scope.drafts, d.at.file()
	earlier := drafts[file]
	drafts[file] = d
	if earlier != nil {
		if earlier.holding {
			d.holding, d.held, d.heldSince = true, earlier.held, earlier.heldSince
		}
		earlier.save.Orphan()
	}
	d.movedOn()
}

// movedOn follows each event of the save: it lets go of a name that the Draft has lost, and wakes waiting readers.
func (d *Draft) movedOn() {
	s := d.store
	if phase := d.save.Phase(); d.owner() && (phase == save.Orphaned || phase == save.Ended) {
		delete(d.at.Scope.drafts, d.at.file())
	}
	close(s.saveEnds)
	s.saveEnds = make(chan struct{})
}

// overtake follows a change from outside, which an open writer must not hide from the prompt.
func (d *Draft) overtake(now *disk.File, before, after *rule.Rule) {
	edited := before == nil || after == nil || before.Body != after.Body
	d.moved = d.moved || !edited && before.Tier != after.Tier
	if d.left != nil && !edited {
		// Only a move, and of text that this Draft flushed and may not have finished.
		d.held, _ = retier(d.held, Folder(after.Tier.String()))
		return
	}
	_, d.overtaken = d.save.Draft()
	d.held = now
}

func (d *Draft) owner() bool { return d.at.Scope.drafts[d.at.file()] == d }

// abandon ends a save whose writer cannot finish.
func (d *Draft) abandon() {
	if d.save.Expire(); d.save.Phase() != save.Ended {
		d.save.Orphan()
		_ = d.save.Release() // an orphan stores nothing, so nothing can fail
	}
	d.movedOn()
}

func (d *Draft) info() Info {
	info := Info{Mode: d.attr.Mode, ModTime: d.written}
	if f := d.at.Scope.files.File(d.at.file()); f != nil {
		info = infoOf(f)
	}
	if text, writing := d.save.Draft(); writing {
		info.Size = int64(len(text))
	}
	if d.save.Phase() == save.Dirty {
		info.ModTime = cmp.Or(d.attr.ModTime, d.written)
	}
	return info
}

func (d *Draft) event(f func() error) error {
	defer d.store.lock()()
	defer d.movedOn()
	return about(d.at.Name, f())
}

// Size returns the length of the draft.
func (d *Draft) Size() int64 {
	defer d.store.lock()()
	if d.owner() {
		d.at.Scope.check(d.at.file())
	}
	return d.info().Size
}

// ReadAt reads the draft.
func (d *Draft) ReadAt(p []byte, offset int64) (int, error) {
	defer d.store.lock()()
	return d.save.ReadAt(p, offset)
}

// WriteAt changes the draft.
func (d *Draft) WriteAt(p []byte, offset int64) (n int, err error) {
	err = d.event(func() error {
		d.written, d.attr.ModTime = time.Now(), time.Time{}
		n, err = d.save.WriteAt(p, offset)
		return err
	})
	return n, err
}

// Truncate changes the draft's length.
func (d *Draft) Truncate(size int64) error {
	if size < 0 {
		return fault.Invalid("negative size")
	}
	return d.event(func() error {
		d.written, d.attr.ModTime = time.Now(), time.Time{}
		return d.save.Truncate(size)
	})
}

// Flush stores the draft on disk, unless it is empty. The prompt does not show it yet.
func (d *Draft) Flush() error { return d.event(d.save.Flush) }

// Sync stores the draft, and lets the prompt show it.
func (d *Draft) Sync() error { return d.event(d.save.Sync) }

// Close is Sync, and ends the Draft. Text that cannot be stored goes to history.
func (d *Draft) Close() error {
	d.closing.Store(true)
	return d.event(d.save.Release)
}
