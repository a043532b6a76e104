package save

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// What a save needs beyond its texts: a header in the rules directory; folders and a journal line in the state's.
const headerRoom, recordRoom = 64, 16 << 10

// A Draft is one writer's text for a rule. It is safe for concurrent use.
type Draft struct {
	saves *Saves
	step  *store.Step

	busy               sync.Mutex // one call at a time; only this Draft's own writer waits for it
	forRule, forRecord disk.Room
	replaces           bool // the other drafts of the name end when this one is stored

	// Guarded by Saves.mu.
	state
	at      Place
	release *wait // for the kernel's word that the last descriptor is gone
}

type phase uint8

const (
	idle    phase = iota // it has no text, and follows changes from outside; a write makes it dirty
	dirty                // its text is new; Sync, the last CloseDescriptor or Close stores it
	stored               // its text is saved; a write makes it dirty again
	spoiled              // a write or a store failed, or the writer was killed; its text can only go to history
	ended                // by Close
)

// state is all that decides what becomes of a Draft. Its methods do no I/O.
type state struct {
	phase    phase
	orphaned bool  // its name was removed or given to another, so it can reach no file
	closed   bool  // its writer has no descriptor left
	cause    error // of being spoiled

	text     Buffer
	base     string // what text was taken from
	appended bool   // text is base and more, so it can follow another version as well
	attr     disk.Attr
	began    time.Time // being dirty
	written  time.Time

	tier     rule.Tier     // where its writer believes the rule to be
	tierWins bool          // the name is new there, so a priority in the text does not move it
	isNew    bool          // and nothing is stored yet, so the rule shows there whatever the disk says
	known    catalog.Entry // the last version that did not come from outside
	amends   bool          // known is this Draft's own work
	moved    bool          // it was given another tier from outside, which a stale priority line must not undo
}

func (s *state) hasText() bool { return s.phase != idle && s.phase != ended }

// pending reports whether the text is still to be stored. Readers of the file then get it, and not the disk's.
func (s *state) pending() bool { return s.phase == dirty && !s.orphaned }

// beginWrite takes the text only now, so that a file that is merely open follows changes from outside.
func (s *state) beginWrite(current catalog.Entry) {
	if !s.hasText() {
		if !s.orphaned {
			s.moved, s.known = s.movedBy(current), current
		}
		s.base = textOf(s.known)
		s.text, s.appended = Buffer(s.base), true
	}
	s.written, s.closed, s.attr.ModTime = time.Now(), false, time.Time{}
	if s.phase != spoiled && s.phase != dirty {
		s.phase, s.began = dirty, s.written
	}
}

// restart begins a text that owes nothing to the current one.
func (s *state) restart(current catalog.Entry, text []byte) {
	s.beginWrite(current)
	s.text, s.appended = text, false
}

// spoil gives the save up: what came before a failure is not a rule that anyone meant.
func (s *state) spoil(cause error) {
	if s.phase == dirty && cause != nil {
		s.phase, s.cause = spoiled, cause
	}
}

func (s *state) orphan(last catalog.Entry) {
	if !s.orphaned && !s.hasText() {
		s.known = last // it can still be read
	}
	s.orphaned = true
}

func (s *state) movedBy(now catalog.Entry) bool {
	return s.moved || s.known.Rule != nil && now.Rule != nil && s.known.Rule.Tier != now.Rule.Tier
}

// Edit opens a rule for writing. If it is not there, it is created with the given attributes.
func (s *Saves) Edit(step *store.Step, at Place, attr disk.Attr) (*Draft, error) {
	d, created, err := s.newDraft(step, at, attr)
	if err != nil || !created {
		return d, err
	}
	defer d.lock()()
	if err := d.reserve(0); err != nil {
		d.end()
		return nil, err
	}
	return d, nil
}

// Replace saves a whole text at once, as when a finished file is renamed to the rule's name. The Draft is still open.
func (s *Saves) Replace(step *store.Step, at Place, text []byte, attr disk.Attr) (*Draft, error) {
	d, _, err := s.newDraft(step, at, attr)
	if err != nil {
		return nil, err
	}
	defer d.lock()()
	current := at.onDisk()
	s.mu.Lock()
	d.restart(current, text)
	d.attr, d.replaces = attr, true
	s.mu.Unlock()
	if err := d.store(); err != nil {
		d.end() // the caller still has the text
		return nil, err
	}
	return d, nil
}

func (s *Saves) newDraft(step *store.Step, at Place, attr disk.Attr) (d *Draft, created bool, err error) {
	d = &Draft{saves: s, step: step, at: at}
	info, missing := s.Stat(at)
	d.state = state{tier: at.Tier, attr: attr, known: info.Entry, tierWins: info.Entry.File == nil}
	if created = missing != nil; created {
		if err := s.Admit(at, Place{}); err != nil {
			return nil, false, err
		}
		if r := s.reclaim(at); r != nil {
			defer s.finish(r)
			if err := d.resume(r); err != nil {
				return nil, false, err
			}
		}
	}
	returning := created && d.known.File != nil // the old file's mode does not bind a new one
	if err := s.writable(at, d.known.File); err != nil && !returning {
		return nil, false, err
	}
	defer s.lock()()
	if created {
		d.restart(d.known, nil)
		d.isNew, d.appended = true, !returning
	}
	s.open[at.key()] = append(s.open[at.key()], d)
	return d, created, nil
}

// writable fails at open for what would otherwise fail at close, where many tools do not look.
func (s *Saves) writable(at Place, f *disk.File) error {
	err := cmp.Or(at.In.Open(), at.In.MayChange(at.File()))
	if err == nil && f != nil {
		err = cmp.Or(f.Err, disk.Writable(f.Real))
	}
	if err != nil {
		return err
	}
	return cmp.Or(disk.Writable(dirOf(at, f)), disk.Writable(disk.Nearest(string(s.store.State))))
}

// dirOf returns a directory on the disk that a rule's text goes to.
func dirOf(at Place, f *disk.File) string {
	if f != nil {
		return filepath.Dir(f.Real)
	}
	return disk.Nearest(filepath.Join(at.In.Dir, at.Name.Folder()))
}

func (d *Draft) lock() (unlock func()) {
	d.busy.Lock()
	return d.busy.Unlock
}

func (d *Draft) snapshot() (Place, state) {
	defer d.saves.lock()()
	return d.at, d.state
}

// view returns the text that the writer sees. Only the writer's own calls change a Buffer's bytes.
func (d *Draft) view() interface {
	Size() int64
	ReadAt([]byte, int64) (int, error)
} {
	switch at, now := d.snapshot(); {
	case now.hasText():
		return now.text
	case now.orphaned:
		return strings.NewReader(textOf(now.known))
	default:
		return strings.NewReader(textOf(at.onDisk()))
	}
}

// Size returns the length of the text that the writer sees.
func (d *Draft) Size() int64 { return d.view().Size() }

// ReadAt reads the text that the writer sees.
func (d *Draft) ReadAt(p []byte, offset int64) (int, error) {
	defer d.lock()()
	return d.view().ReadAt(p, offset)
}

// WriteAt changes the text. It fails if the result could not be stored, and then the whole save does.
func (d *Draft) WriteAt(p []byte, offset int64) (int, error) {
	if offset < 0 {
		return 0, message.Invalid(errors.New("negative offset"))
	}
	if err := d.edit(false, func() error { return d.text.Put(p, offset, disk.MaxFile) }); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Append is WriteAt for the end. A Draft that only appends follows whatever others store meanwhile.
func (d *Draft) Append(p []byte) error {
	return d.edit(true, func() error { return d.text.Put(p, d.text.Size(), disk.MaxFile) })
}

// Truncate changes the text's length.
func (d *Draft) Truncate(size int64) error {
	switch {
	case size < 0:
		return message.Invalid(errors.New("negative size"))
	case size > disk.MaxFile:
		return disk.ErrTooLarge
	}
	return d.edit(false, func() error { return d.text.Resize(size, disk.MaxFile) })
}

// edit changes the text, and then makes sure that the result could be stored: shells ignore errors from close.
func (d *Draft) edit(appends bool, change func() error) error {
	defer d.lock()()
	at, before := d.snapshot()
	if before.phase == ended {
		return fs.ErrClosed
	}
	current := at.onDisk()
	d.endWait()
	d.saves.mu.Lock()
	d.beginWrite(current)
	d.appended = d.appended && appends
	d.spoil(change())
	now := d.state
	d.saves.mu.Unlock()
	if now.cause != nil || now.orphaned || len(now.text) == 0 {
		return now.cause
	}
	err := d.reserve(now.text.Size())
	defer d.saves.lock()()
	d.spoil(err)
	return err
}

func (d *Draft) reserve(size int64) error {
	at, _ := d.snapshot()
	current, to := at.In.Peek(at.File()), d.saves.store
	if d.forRecord == (disk.Room{}) {
		// This proves that the lock can be had, and makes the state directory.
		if err := cmp.Or(at.In.Open(), to.Locked(func() error { return nil })); err != nil {
			return err
		}
	}
	if err := d.forRecord.Reserve(string(to.State), int64(len(textOf(current)))+recordRoom); err != nil {
		return err
	}
	return d.forRule.Reserve(dirOf(at, current.File), size+headerRoom)
}

func (d *Draft) freeRoom() {
	d.forRule.Free()
	d.forRecord.Free()
}

// A Buffer is a file's text in memory.
type Buffer []byte

// Size returns its length.
func (b Buffer) Size() int64 { return int64(len(b)) }

// ReadAt implements io.ReaderAt.
func (b Buffer) ReadAt(p []byte, offset int64) (int, error) {
	return bytes.NewReader(b).ReadAt(p, offset)
}

// Resize cuts it, or pads it with zeros. Past limit, it fails with disk.ErrTooLarge.
func (b *Buffer) Resize(size, limit int64) error {
	if size > limit {
		return disk.ErrTooLarge
	}
	*b = append(*b, make([]byte, max(0, size-b.Size()))...)[:size]
	return nil
}

// Put writes p at an offset, and fails as Resize does.
func (b *Buffer) Put(p []byte, offset, limit int64) error {
	err := b.Resize(max(b.Size(), offset+int64(len(p))), limit)
	if err == nil {
		copy((*b)[offset:], p)
	}
	return err
}
