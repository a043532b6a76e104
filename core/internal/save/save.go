// Package save decides, while a tool saves one rule, when the disk changes and when the prompt does.
//
// The two move at different moments. The disk is written as soon as a writer flushes, so that close
// can return the error and the next command sees the file. But a flush proves nothing: `echo x > F`
// flushes an empty file first, and `{ a; b; } > F` flushes after each child. So the prompt holds on
// to the last whole version until the last writer is gone, or says by fsync that the text is whole.
// Many tools also take the name away before they write it again, so the prompt holds on for that too.
//
//	phase    the disk has   the prompt has   event            next
//	Clean    the rule       the same         write, truncate  Dirty
//	Dirty    older text     the held text    flush            Flushed (stores; if empty, stays Dirty)
//	Flushed  the draft      the held text    write, truncate  Dirty
//	Away     maybe nothing  the held text    Return           Dirty, with an empty draft
//	                                         Expire           Ended (removes a rule that was set aside)
//	any but Away                             Sync             Clean (stores, then publishes)
//	                                         Release          Ended (stores, then publishes)
//	                                         Orphan           Orphaned: the name is someone else's now
//
// Readers wait in two cases, each for a bounded time. Close returns before the kernel reports the
// release, so after a flush they wait for that report. And while the name is Away they wait to learn
// whether this is a save or a removal. Text that can reach no file is rescued, never dropped,
// and the part of it that a flush had stored is taken back.
package save

import (
	"io"
	"time"

	"rulesfs/core/internal/disk"
)

// How long readers wait for a release, and for a name to return.
const (
	ReleaseWait = 50 * time.Millisecond
	ReturnWait  = 250 * time.Millisecond
)

// A Phase is one row of the table above.
type Phase uint8

// The phases of a Save.
const (
	Clean Phase = iota
	Dirty
	Flushed
	Away
	Orphaned
	Ended
)

// A Target is the rule that a Save acts on.
type Target interface {
	Load() string
	Store(text string) error
	Remove()
	Hold()    // the prompt keeps what it has now; calls after the first change nothing
	Publish() // the prompt follows the disk again
	Rescue(text string, cause error)
	TakeBack(cause error) // the disk goes back to what the prompt holds
}

// A Save is not safe for concurrent use.
type Save struct {
	target    Target
	phase     Phase
	text      []byte
	loaded    bool
	unsaved   bool // an orphan has text that no file has
	setAside  bool // the real file outlives its name until the wait is over
	awaited   bool
	waitUntil time.Time
}

// Open starts a save of a rule that exists.
func Open(target Target) *Save { return &Save{target: target} }

// Create starts the save of a new rule.
func Create(target Target) *Save { return &Save{target: target, phase: Dirty, loaded: true} }

// Leave starts the wait for a name that is about to go.
func Leave(target Target, setAside bool, now time.Time) *Save {
	target.Hold()
	return &Save{target: target, phase: Away, setAside: setAside, awaited: true, waitUntil: now.Add(ReturnWait)}
}

// Phase returns where the save stands.
func (s *Save) Phase() Phase { return s.phase }

// SetAside reports whether the rule's file is still on disk although its name is Away.
func (s *Save) SetAside() bool { return s.phase == Away && s.setAside }

// Draft returns what the writer sees, if that may differ from the disk. The caller must not keep it.
func (s *Save) Draft() ([]byte, bool) { return s.text, s.loaded }

// WaitUntil returns how long a reader that arrives now should wait for the next event.
// The wait for a release starts with its first reader, so that a busy machine does not use it up.
func (s *Save) WaitUntil(now time.Time) time.Time {
	if !s.awaited {
		return now
	}
	if s.waitUntil.IsZero() {
		s.waitUntil = now.Add(ReleaseWait)
	}
	return s.waitUntil
}

// ReadAt reads the draft.
func (s *Save) ReadAt(p []byte, offset int64) (int, error) {
	text := s.text
	if !s.loaded {
		text = []byte(s.target.Load())
	}
	n := copy(p, text[min(offset, int64(len(text))):])
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

// WriteAt changes the draft. A write past the size limit spoils the whole save,
// because the part that came before it is not a rule that anyone meant.
func (s *Save) WriteAt(p []byte, offset int64) (int, error) {
	end := offset + int64(len(p))
	if end > disk.MaxFile {
		s.target.TakeBack(disk.ErrTooLarge)
		s.Orphan()
		s.unsaved = false
		return 0, disk.ErrTooLarge
	}
	s.change()
	s.resize(max(end, int64(len(s.text))))
	return copy(s.text[offset:], p), nil
}

// Truncate changes the draft's length.
func (s *Save) Truncate(size int64) error {
	if size > disk.MaxFile {
		return disk.ErrTooLarge
	}
	s.change()
	s.resize(size)
	return nil
}

func (s *Save) change() {
	s.load()
	s.awaited = false
	if s.phase == Orphaned || s.phase == Ended {
		s.unsaved = true
	} else {
		s.phase = Dirty
	}
}

// load waits for the first write, so that a file that is merely open follows changes from outside.
func (s *Save) load() {
	if !s.loaded {
		s.text, s.loaded = []byte(s.target.Load()), true
	}
}

func (s *Save) resize(size int64) {
	grow := max(0, size-int64(len(s.text)))
	s.text = append(s.text, make([]byte, grow)...)[:size]
}

// Flush is one close of one descriptor.
func (s *Save) Flush() error {
	if !s.loaded || s.phase == Orphaned {
		return nil
	}
	s.awaited, s.waitUntil = true, time.Time{}
	if len(s.text) == 0 {
		return nil
	}
	return s.store()
}

// Sync is the writer's word that the text is whole.
func (s *Save) Sync() error {
	if err := s.store(); err != nil || s.phase != Flushed {
		return err
	}
	s.phase, s.awaited = Clean, false
	s.target.Publish()
	return nil
}

// Replace is a whole save in one event. If it fails, the save ends: the caller still has the text.
func (s *Save) Replace(text []byte) error {
	s.text, s.loaded, s.phase = text, true, Dirty
	err := s.Sync()
	if err != nil {
		s.end()
		return err
	}
	s.awaited, s.waitUntil = true, time.Time{} // a rename can overtake the release of the file that was just closed
	return nil
}

// Release ends the save: its last writer is gone.
func (s *Save) Release() error {
	err := s.store()
	if err != nil {
		s.target.TakeBack(err)
	}
	if len(s.text) > 0 && (err != nil || s.unsaved) {
		s.target.Rescue(string(s.text), err)
	}
	s.end()
	return err
}

func (s *Save) store() error {
	if s.phase != Dirty {
		return nil
	}
	s.target.Hold()
	if err := s.target.Store(string(s.text)); err != nil {
		return err
	}
	s.phase = Flushed
	return nil
}

// Orphan cuts the save off from its name, which was removed or given to another file.
func (s *Save) Orphan() {
	if s.phase == Orphaned {
		return
	}
	s.load()
	s.unsaved = s.phase == Dirty
	s.phase, s.awaited = Orphaned, false
	s.target.Publish()
}

// Return is the name being created again while it is Away.
func (s *Save) Return() {
	*s = Save{target: s.target, phase: Dirty, loaded: true}
}

// Expire ends the wait for a name that did not return.
func (s *Save) Expire() {
	if s.phase != Away {
		return
	}
	if s.setAside {
		s.target.Remove()
	}
	s.end()
}

func (s *Save) end() {
	s.target.Publish()
	*s = Save{target: s.target, phase: Ended}
}
