package save

import (
	"errors"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

type phase uint8

const (
	idle phase = iota
	dirty
	stored
	spoiled
	ended
)

var (
	errOrphaned = message.GoneWhileOpen
	errKilled   = message.WriterKilled
)

// A save is one writer's text, and all that decides what becomes of it. It does no I/O.
type save struct {
	phase    phase
	orphaned bool
	closed   bool  // its writer has no descriptor left
	cause    error // of being spoiled

	text     []byte
	base     string // what text was taken from
	appended bool   // text is base and more, so it can follow another version as well
	attr     disk.Attr
	began    time.Time // being dirty
	written  time.Time

	home       rule.Tier     // where its writer believes the rule to be
	folderWins bool          // the name is new there, so a priority in the text does not move it
	unplaced   bool          // and nothing is stored yet, so the rule shows at home whatever the disk says
	known      catalog.Entry // the last version that did not come from outside
	amends     bool          // known is this save's own work
	moved      bool          // it was given another tier from outside, which a stale priority line must not undo
	left       tiers         // that it was moved from, and that this writer's buffer may still name
}

func (s *save) hasText() bool { return s.phase != idle && s.phase != ended }

// shows reports whether readers of the file get this text, and not the disk's.
func (s *save) shows() bool { return s.phase == dirty && !s.orphaned }

// differs is shows, but for a rule that is empty and was so before.
func (s *save) differs() bool { return s.shows() && (len(s.text) > 0 || textOf(s.known) != "") }

// load waits for the first write, so that a file that is merely open follows changes from outside.
func (s *save) load(current catalog.Entry, now time.Time) {
	if !s.hasText() {
		if !s.orphaned {
			s.moved, s.known = s.movedBy(current), current
		}
		s.base = textOf(s.known)
		s.text, s.appended = []byte(s.base), true
	}
	if s.phase != spoiled && s.phase != dirty {
		s.phase, s.began = dirty, now
	}
	s.written, s.closed, s.attr.ModTime = now, false, time.Time{}
}

// textOf returns a rule's text as its editors get it. An empty rule needs a header on disk, to hold its tier,
// but must read as empty: an editor's new file would else have the header below the cursor, and then in the prompt.
func textOf(e catalog.Entry) string {
	if e.File == nil || rule.IsOnlyATier(e.File.Data) {
		return ""
	}
	return e.File.Data
}

func (s *save) writeAt(p []byte, offset int64) {
	s.appended = false
	s.resize(max(offset+int64(len(p)), int64(len(s.text))))
	copy(s.text[offset:], p)
}

func (s *save) append(p []byte) { s.text = append(s.text, p...) }

func (s *save) truncate(size int64) {
	s.appended = false
	s.resize(size)
}

func (s *save) resize(size int64) {
	s.text = append(s.text, make([]byte, max(0, size-int64(len(s.text))))...)[:size]
}

// spoil gives the save up: what came before a failure is not a rule that anyone meant.
func (s *save) spoil(cause error) {
	if s.phase == dirty {
		s.phase, s.cause = spoiled, cause
	}
}

func (s *save) orphan(last catalog.Entry) {
	if !s.orphaned && !s.hasText() {
		s.known = last // it can still be read
	}
	s.orphaned = true
}

// follow takes the save along with its rule. Its text is never rewritten under its writer.
func (s *save) follow(to rule.Tier, now catalog.Entry) {
	s.home, s.folderWins, s.moved, s.known, s.amends = to, true, false, now, false
}

// witness takes a version that another writer has stored through this process.
func (s *save) witness(now catalog.Entry) {
	s.moved, s.known, s.amends, s.unplaced = s.movedBy(now), now, false, false
}

func (s *save) movedBy(now catalog.Entry) bool {
	return s.moved || s.known.Rule != nil && now.Rule != nil && s.known.Rule.Tier != now.Rule.Tier
}

// wasStored follows a store that succeeded.
func (s *save) wasStored(now catalog.Entry, moved bool) {
	s.phase, s.known, s.amends, s.unplaced, s.moved = stored, now, true, false, moved
	if s.appended {
		s.phase, s.text = idle, nil // the next append follows the file as it is then
	}
}

// end returns text that has reached no file, and why.
func (s *save) end() (lost string, cause error) {
	switch {
	case s.phase == spoiled && errors.Is(s.cause, disk.ErrTooLarge):
	case s.phase == spoiled:
		lost, cause = string(s.text), s.cause
	case s.phase == dirty && len(s.text) > 0:
		lost, cause = string(s.text), errOrphaned
	}
	*s = save{phase: ended, orphaned: true}
	return lost, cause
}
