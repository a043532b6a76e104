package save

import (
	"path/filepath"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// A departure is a name that has gone, and may be about to return.
type departure struct {
	from     Place
	step     *store.Step
	old      catalog.Entry
	setAside bool        // the file outlives its name until the wait is over
	atWork   func() bool // if set, whether whoever took the name away may still bring it back
	over     chan struct{}
	tell     func() // tells other processes that it is over

	// Guarded by Desk.mu.
	decided bool
	hold    *catalog.Hold
	wait    *wait
}

// Remove removes a rule's file at once.
func (k *Saves) Remove(step *store.Step, at Place) error { return k.leave(step, at, false, nil) }

// SetAside is Remove for a rule that is renamed to a name that is not a rule's, which is how many editors
// begin a save. The file stays until the wait is over, so that a crash in mid-save keeps the rule.
// The wait is longer for as long as atWork, which may be nil, is true.
func (k *Saves) SetAside(step *store.Step, at Place, atWork func() bool) error {
	return k.leave(step, at, true, atWork)
}

func (k *Saves) leave(step *store.Step, at Place, setAside bool, atWork func() bool) error {
	s, err := k.Stat(at)
	if err == nil {
		err = k.writable(at, nil)
	}
	if err != nil {
		return err
	}
	if s.Entry.File == nil {
		defer k.lock()()
		k.orphanAll(at.key(), s.Entry, nil)
		return nil
	}
	gone := &departure{from: at, step: step, old: s.Entry, setAside: setAside, atWork: atWork, over: make(chan struct{})}
	begin := func() {
		gone.hold, gone.tell = at.In.Hold(at.File(), s.Rule), k.store.Flux.Begin(at.key().subject(), othersWait)
	}
	if setAside {
		begin()
		k.depart(gone)
		return nil
	}
	err = k.store.Change(step, func(tx *store.Tx) error {
		begin()
		tx.Then(func() { k.depart(gone) })
		return tx.Remove(at.In.Target(), at.File())
	})
	if err != nil && gone.tell != nil {
		k.finish(gone)
	}
	return err
}

func (k *Saves) depart(gone *departure) {
	at, patience := gone.from.key(), returnWait
	if gone.setAside {
		patience *= 2 // so that a reader who goes on to look at the directory seldom finds the file
	}
	if gone.atWork != nil {
		patience += editorWait - returnWait
	}
	defer k.lock()()
	k.orphanAll(at, gone.old, nil)
	k.leaving[at], gone.wait = gone, k.beginWait(at, gone, patience)
	k.expireAfter(gone, int(editorWait/returnWait))
}

// expireAfter gives a name one returnWait to come back, and up to some rounds of it while its editor is at work.
func (k *Saves) expireAfter(gone *departure, rounds int) {
	time.AfterFunc(returnWait, func() {
		if rounds > 1 && gone.atWork != nil && gone.atWork() {
			k.expireAfter(gone, rounds-1)
		} else {
			k.expire(gone)
		}
	})
}

// expire ends the wait for a name that did not return. It does not wait for the disk.
func (k *Saves) expire(gone *departure) {
	defer k.lock()()
	if gone.decided {
		return
	}
	in, file := gone.from.In, gone.from.File()
	gone.decided = true
	if gone.setAside && in.Peek(file).Rule == gone.old.Rule {
		gone.hold = in.Hold(file, nil)
	} else {
		gone.hold.Release()
	}
	go func() {
		if gone.setAside {
			k.removeSetAside(gone)
		}
		k.finish(gone)
	}()
}

func (k *Saves) removeSetAside(gone *departure) {
	at, old := gone.from, gone.old.File
	err := k.store.Change(gone.step, func(tx *store.Tx) error {
		if !disk.SameText(old, at.In.Check(at.File()).File) {
			return nil // written from outside since; that version was not set aside
		}
		if old.Link != "" {
			k.store.State.Hint(linkHint(at, old.Data), old.Link)
		}
		return tx.Remove(at.In.Target(), at.File())
	})
	if err != nil {
		k.notes.Add(at.In, at.Name, message.NotRemoved.With(message.Cause(err)))
	}
}

// linkHint names the record that a rule with this text was a link, so that it comes back from the trash as one.
func linkHint(at Place, text string) string {
	return filepath.Join(at.In.Key, "links", disk.Digest(string(at.Name)+"\x00"+text))
}

func (k *Saves) finish(gone *departure) {
	k.mu.Lock()
	gone.hold.Release()
	if gone.wait != nil {
		gone.wait.end()
	}
	k.mu.Unlock()
	gone.tell() // while it is still listed, so that Close waits for this
	defer k.lock()()
	if k.leaving[gone.from.key()] == gone {
		delete(k.leaving, gone.from.key())
	}
	close(gone.over)
}

// clear ends the wait for a name that another rule is about to take.
func (k *Saves) clear(at Place) {
	for _, file := range at.Name.Files() {
		k.mu.Lock()
		gone := k.leaving[key{at.In, file}]
		k.mu.Unlock()
		if gone != nil {
			k.expire(gone)
			<-gone.over
		}
	}
}

// claim returns the departure that the creation of a name turns into a save, if there is one. The caller must finish it.
func (k *Saves) claim(at Place) *departure {
	defer k.lock()()
	gone := k.leaving[at.key()]
	if gone == nil || gone.decided || gone.old.File.Err != nil {
		return nil
	}
	gone.decided = true
	gone.wait.end() // the prompt holds the old version, and that is right until the new one is whole
	return gone
}

// putBack restores a file that a tool removed in order to replace it, so that a replacement that fails changes nothing.
func (k *Saves) putBack(step *store.Step, gone *departure, attr disk.Attr) (restored bool, err error) {
	at := gone.from
	attr.ModTime = gone.old.File.ModTime
	err = k.store.Change(step, func(tx *store.Tx) error {
		if err := at.In.Open(); err != nil {
			return err // the write would make a vanished directory again, with this rule alone
		}
		if restored = tx.Look(at.In.Target(), at.File()) == nil; !restored {
			return nil
		}
		return tx.Write(at.In.Target(), at.File(), gone.old.File.Data, attr)
	})
	if err != nil {
		k.notes.Add(at.In, at.Name, message.NotReplaced.With(message.Cause(err)))
	}
	return restored, err
}

// orphanAll cuts the drafts of a file off from its name, but for one. It needs the mutex.
func (k *Saves) orphanAll(at key, last catalog.Entry, except *Draft) {
	for _, d := range k.open[at] {
		if d != except {
			d.save.orphan(last)
			d.hold.Release()
		}
	}
}
