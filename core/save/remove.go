package save

import (
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

const (
	// returnWait is how long a name may be away and still be in mid-save.
	returnWait = 250 * time.Millisecond
	// editorWait is the same for a name that a live process has made a backup of.
	editorWait = 1500 * time.Millisecond
	// Time in which the tool was waiting for a processor does not count, up to this many times the whole wait.
	maxSlowdown = 4
	// othersWait bounds the wait of readers in other processes. They find a file that is only set aside.
	othersWait = 2 * time.Second
)

// A Removal says how a tool takes a rule's name away, perhaps in order to write it again.
type Removal struct {
	// SetAside is for a rename to a name that is no rule's, which is how many editors begin a save.
	// The file then stays until the wait is over, so that a crash in mid-save keeps the rule.
	SetAside bool
	// Editing, if set, reports whether the editor that made a backup of the rule is still alive.
	Editing func() bool
	// Delay, if set, returns how long a busy machine has kept the tool from running since it took the name.
	Delay func() time.Duration
}

// timeLeft returns how much longer to wait for a name that has been away for some time.
func (r Removal) timeLeft(away time.Duration) time.Duration {
	limit := returnWait
	if r.Editing != nil && r.Editing() {
		limit = editorWait
	}
	if r.Delay != nil {
		limit = min(limit+r.Delay(), maxSlowdown*limit)
	}
	return limit - away
}

// A removedRule is one whose name has gone, and may be about to return. Until that is known, prompts keep it.
type removedRule struct {
	Removal
	from     Place
	step     *store.Step
	old      catalog.Entry
	wait     *wait
	finished chan struct{}

	// Guarded by Saves.mu.
	decided bool // it has returned, or was given up
	hold    *catalog.Hold
}

// TakeAway removes a rule. Readers of the prompt wait briefly for its name to return before they go without it.
func (s *Saves) TakeAway(step *store.Step, at Place, how Removal) error {
	info, err := s.Stat(at)
	if err == nil {
		err = s.writable(at, nil)
	}
	if err != nil {
		return err
	}
	if info.Entry.File == nil {
		defer s.lock()()
		s.orphanAll(at.key(), info.Entry)
		return nil
	}
	r := &removedRule{Removal: how, from: at, step: step, old: info.Entry, finished: make(chan struct{})}
	holdReaders := func() {
		r.hold = at.In.Hold(at.File(), info.Rule)
		r.wait = s.beginWait(at.key(), maxSlowdown*editorWait+returnWait, othersWait)
	}
	if how.SetAside {
		holdReaders()
		s.expectReturn(r)
		return nil
	}
	err = s.store.Change(step, func(tx *store.Tx) error {
		holdReaders()
		tx.Then(func() { s.expectReturn(r) })
		return tx.Remove(at.In.Target(), at.File())
	})
	if err != nil && r.wait != nil {
		s.finish(r)
	}
	return err
}

func (s *Saves) expectReturn(r *removedRule) {
	defer s.lock()()
	s.orphanAll(r.from.key(), r.old)
	s.removed[r.from.key()] = r
	start := time.Now()
	go func() {
		for next := returnWait; next > 0; next = min(returnWait, r.timeLeft(time.Since(start))) {
			select {
			case <-r.finished:
				return
			case <-time.After(next):
			}
		}
		s.giveUp(r)
	}()
}

// giveUp ends the wait for a name that did not return. It does not wait for the disk.
func (s *Saves) giveUp(r *removedRule) {
	defer s.lock()()
	if r.decided {
		return
	}
	r.decided = true
	if in, file := r.from.In, r.from.File(); r.SetAside && in.Peek(file).Rule == r.old.Rule {
		r.hold = in.Hold(file, nil)
	} else {
		r.hold.Release()
	}
	// Readers wait a little more, so that one who goes on to look at the directory seldom finds the file.
	time.AfterFunc(returnWait, r.wait.endHere)
	go func() {
		if r.SetAside {
			s.removeSetAside(r)
		}
		s.finish(r)
	}()
}

func (s *Saves) removeSetAside(r *removedRule) {
	at, old := r.from, r.old.File
	err := s.store.Change(r.step, func(tx *store.Tx) error {
		if !disk.SameText(old, at.onDisk().File) {
			return nil // written from outside since; that version was not set aside
		}
		if old.Link != "" {
			s.store.State.Hint(linkHint(at, old.Data), old.Link)
		}
		return tx.Remove(at.In.Target(), at.File())
	})
	if err != nil {
		s.notes.Add(at.In, at.Name, message.NotRemoved.With(message.Cause(err)))
	}
}

// linkHint names the record that a rule with this text was a link, so that it comes back from the trash as one.
func linkHint(at Place, text string) string {
	return filepath.Join(at.In.Key, "links", disk.Digest(string(at.Name)+"\x00"+text))
}

// formerLink returns the target that a rule had, if this text is a linked rule's on its way back from the trash.
func (s *Saves) formerLink(at Place, text string) string {
	link := s.store.State.Read(linkHint(at, text))
	if link == "" {
		return ""
	}
	_ = s.store.State.Remove(linkHint(at, text))
	target := catalog.Parse(at.File(), store.Linked(at.In.Target(), at.File(), link))
	if target.Problem != nil || target.Address() != at.Address {
		return ""
	}
	return link
}

func (s *Saves) finish(r *removedRule) {
	s.mu.Lock()
	r.hold.Release()
	s.mu.Unlock()
	r.wait.endHere()
	r.wait.endOthers() // while it is still listed, so that Close waits for this
	defer s.lock()()
	if s.removed[r.from.key()] == r {
		delete(s.removed, r.from.key())
	}
	close(r.finished)
}

// freeName ends the wait for a name that another rule is about to take.
func (s *Saves) freeName(at Place) {
	for _, file := range at.Name.Files() {
		s.mu.Lock()
		r := s.removed[key{at.In, file}]
		s.mu.Unlock()
		if r != nil {
			s.giveUp(r)
			<-r.finished
		}
	}
}

// reclaim returns the removal that the creation of a name turns into a save, which the caller must finish.
// If there is none, it frees the name.
func (s *Saves) reclaim(at Place) *removedRule {
	s.mu.Lock()
	if r := s.removed[at.key()]; r != nil && !r.decided && r.old.File.Err == nil {
		defer s.mu.Unlock()
		r.decided = true
		r.wait.endHere() // the prompt holds the old version, and that is right until the new one is whole
		return r
	}
	s.mu.Unlock()
	s.freeName(at)
	return nil
}

// resume makes the Draft the second half of a save that began by taking the name away.
// It puts a removed file back first, so that a save that fails changes nothing.
func (d *Draft) resume(r *removedRule) error {
	defer func() { d.known = d.at.onDisk() }()
	d.tierWins = !r.SetAside || r.from != d.at
	if r.SetAside {
		return nil
	}
	at, old := r.from, r.old.File
	err := d.saves.store.Change(d.step, func(tx *store.Tx) error {
		if err := at.In.Open(); err != nil {
			return err // the write would make a vanished directory again, with this rule alone
		}
		if tx.Look(at.In.Target(), at.File()) != nil {
			return nil
		}
		d.amends = true
		return tx.Write(at.In.Target(), at.File(), old.Data, disk.Attr{Mode: d.attr.Mode, ModTime: old.ModTime})
	})
	if err != nil {
		d.saves.notes.Add(at.In, at.Name, message.NotReplaced.With(message.Cause(err)))
	}
	return err
}

// orphanAll cuts the drafts of a file off from its name. It needs the mutex.
func (s *Saves) orphanAll(at key, last catalog.Entry) {
	for _, d := range s.open[at] {
		d.orphan(last)
	}
}

// RemoveAll removes rules as one change, of which also plans another part. Nobody waits for their names to return.
func (s *Saves) RemoveAll(step *store.Step, places []Place, also func(*store.Tx) error) error {
	return s.store.Change(step, func(tx *store.Tx) error {
		for _, at := range places {
			info, err := s.Stat(at)
			if err == nil && info.Entry.File != nil {
				err = tx.Remove(at.In.Target(), at.File())
			}
			if errors.Is(err, fs.ErrNotExist) {
				err = message.Is(err, message.NoRuleInTier.With(at.Tier))
			}
			if err != nil {
				return at.blame(err)
			}
			tx.Then(func() {
				defer s.lock()()
				s.orphanAll(at.key(), info.Entry)
			})
		}
		return also(tx)
	})
}
