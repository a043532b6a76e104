package save

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"strings"
	"sync"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// What a save needs beyond its texts: a header in the rules directory; folders and a journal line in the state directory.
const headerRoom, recordRoom = 64, 16 << 10

// A Draft is one writer's hold on a rule. It is safe for concurrent use.
type Draft struct {
	desk    *Saves
	step    *store.Step
	creates bool

	// One call runs at a time, and only this Draft's own writer waits for it.
	turn               sync.Mutex
	forRule, forRecord disk.Room
	replaces           bool

	// Guarded by desk.mu.
	at    Place
	save  save
	hold  *catalog.Hold
	doubt *doubt
}

func (d *Draft) place() (Place, phase) {
	defer d.desk.lock()()
	return d.at, d.save.phase
}

// view returns the text that the writer sees.
func (d *Draft) view() (text []byte, fromDisk string) {
	at, _ := d.place()
	current := at.In.Check(at.File())
	defer d.desk.lock()()
	switch s := &d.save; {
	case s.hasText():
		return s.text, ""
	case s.orphaned:
		return nil, textOf(s.known)
	}
	return nil, textOf(current)
}

// Size returns the length of the text that the writer sees.
func (d *Draft) Size() int64 {
	text, fromDisk := d.view()
	return int64(len(text) + len(fromDisk))
}

// ReadAt reads the text that the writer sees.
func (d *Draft) ReadAt(p []byte, offset int64) (int, error) {
	d.turn.Lock()
	defer d.turn.Unlock()
	if text, fromDisk := d.view(); text == nil {
		return strings.NewReader(fromDisk).ReadAt(p, offset)
	}
	defer d.desk.lock()()
	return bytes.NewReader(d.save.text).ReadAt(p, offset)
}

// WriteAt changes the text.
func (d *Draft) WriteAt(p []byte, offset int64) error {
	if offset < 0 {
		return message.Invalid(errors.New("negative offset"))
	}
	return d.change(func(old int64) int64 { return max(old, offset+int64(len(p))) }, func(s *save) { s.writeAt(p, offset) })
}

// Append adds to the text. A Draft that only appends follows whatever others store meanwhile.
func (d *Draft) Append(p []byte) error {
	return d.change(func(old int64) int64 { return old + int64(len(p)) }, func(s *save) { s.append(p) })
}

// Truncate changes the text's length.
func (d *Draft) Truncate(size int64) error {
	switch {
	case size < 0:
		return message.Invalid(errors.New("negative size"))
	case size > disk.MaxFile:
		return disk.ErrTooLarge
	}
	return d.change(func(int64) int64 { return size }, func(s *save) { s.truncate(size) })
}

// change applies an edit, and then makes sure that the result could be stored: shells ignore errors from close.
func (d *Draft) change(newSize func(old int64) int64, edit func(*save)) error {
	d.turn.Lock()
	defer d.turn.Unlock()
	at, phase := d.place()
	if phase == ended {
		return fs.ErrClosed
	}
	current := at.In.Check(at.File())
	d.endDoubt()
	d.desk.mu.Lock()
	d.save.load(current, time.Now())
	size := newSize(int64(len(d.save.text)))
	if size > disk.MaxFile {
		d.save.spoil(disk.ErrTooLarge)
	} else {
		edit(&d.save)
	}
	err, orphaned := d.save.cause, d.save.orphaned
	d.desk.mu.Unlock()
	if err != nil || orphaned || size == 0 {
		return err
	}
	if err = d.reserve(size); err != nil {
		defer d.desk.lock()()
		d.save.spoil(err)
	}
	return err
}

func (d *Draft) reserve(size int64) error {
	at, _ := d.place()
	current := at.In.Peek(at.File())
	if d.forRecord == (disk.Room{}) {
		// This proves that the lock can be had, and makes the state directory.
		if err := cmp.Or(at.In.Open(), d.desk.store.Locked(func() error { return nil })); err != nil {
			return err
		}
	}
	if err := d.forRecord.Reserve(string(d.desk.store.State), int64(len(textOf(current)))+recordRoom); err != nil {
		return err
	}
	return d.forRule.Reserve(dirOf(at, current), size+headerRoom)
}

func (d *Draft) freeRoom() {
	d.forRule.Free()
	d.forRecord.Free()
}
