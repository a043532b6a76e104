package save

import (
	"io/fs"
	"slices"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// A Closing is what is known when one descriptor of a file is closed.
type Closing uint8

// The kinds of Closing. One that is known not to be the last needs no call.
const (
	Last      Closing = iota // the writer has no other
	Uncertain                // it has one, which may belong to another open of the file
	Killed                   // a signal ended the writer
)

// A doubt is the wait for a release that may or may not be coming.
type doubt struct {
	*wait
	tell func()
}

// Closed takes the close of one descriptor. The last one stores the text before it returns, so that the next read has it.
func (d *Draft) Closed(how Closing) error {
	d.turn.Lock()
	defer d.turn.Unlock()
	k := d.desk
	k.mu.Lock()
	if d.save.closed = how != Uncertain; how == Killed {
		d.save.spoil(errKilled)
	}
	at, pending, empty := d.at.key(), d.save.shows(), len(d.save.text) == 0
	k.mu.Unlock()
	switch {
	case !pending:
		d.freeRoom()
		return nil
	case how == Last && !empty:
		return d.storeOrSpoil()
	}
	// To empty a rule is too grave to go by a guess: someone unseen may have the file, and be about to write.
	d.endDoubt()
	tell := k.store.Flux.Begin(at.subject(), releaseWait)
	defer k.lock()()
	d.doubt = &doubt{k.beginWait(at, nil, releaseWait), tell}
	return nil
}

func (d *Draft) endDoubt() {
	d.desk.mu.Lock()
	doubt := d.doubt
	if d.doubt = nil; doubt != nil {
		doubt.end()
	}
	d.desk.mu.Unlock()
	if doubt != nil {
		doubt.tell()
	}
}

// Sync is the writer's word that the text is whole.
func (d *Draft) Sync() error {
	d.turn.Lock()
	defer d.turn.Unlock()
	err := d.storeOrSpoil()
	d.publish()
	return err
}

// Flush stores a text that is not empty, while this process's prompts keep the version from before.
func (d *Draft) Flush() error {
	d.turn.Lock()
	defer d.turn.Unlock()
	d.desk.mu.Lock()
	pending := d.save.shows() && len(d.save.text) > 0
	if pending && d.hold == nil {
		d.hold = d.at.In.Hold(d.at.File(), d.at.In.Peek(d.at.File()).Rule)
	}
	d.desk.mu.Unlock()
	if !pending {
		return nil
	}
	return d.storeOrSpoil()
}

func (d *Draft) publish() {
	d.endDoubt()
	defer d.desk.lock()()
	d.hold.Release()
	d.hold = nil
}

// Close ends the Draft. Text that cannot be stored goes to history.
func (d *Draft) Close() (err error) {
	d.turn.Lock()
	defer d.turn.Unlock()
	if _, phase := d.place(); phase == dirty && !d.handOver() {
		err = d.storeOrSpoil()
	}
	if at, lost, cause := d.end(); cause != nil {
		d.desk.rescue(at, lost, cause)
	}
	d.publish()
	return err
}

// handOver leaves a bare truncation to the other writers of the file, whose save it may be the start of.
func (d *Draft) handOver() bool {
	defer d.desk.lock()()
	if !d.save.shows() || len(d.save.text) > 0 {
		return false
	}
	handed := false
	for _, other := range d.desk.open[d.at.key()] {
		if s := &other.save; other != d && !s.closed && !s.orphaned && s.phase != spoiled {
			if handed = true; s.phase != dirty {
				s.load(d.save.known, time.Now())
				s.truncate(0)
				s.unplaced = d.save.unplaced
			}
		}
	}
	return handed
}

func (d *Draft) end() (at Place, lost string, cause error) {
	d.freeRoom()
	k := d.desk
	defer k.lock()()
	lost, cause = d.save.end()
	if k.open[d.at.key()] = slices.DeleteFunc(k.open[d.at.key()], func(other *Draft) bool { return other == d }); len(k.open[d.at.key()]) == 0 {
		delete(k.open, d.at.key())
	}
	return d.at, lost, cause
}

func (d *Draft) discard() { _, _, _ = d.end() }

func (k *Saves) rescue(at Place, text string, cause error) {
	event := message.SaveNotStored.With(message.Cause(cause))
	if text != "" {
		if _, err := k.store.History.Keep(at.In.Key, string(at.Name), text, time.Now(), store.Unsaved, true); err != nil {
			event = message.UnstoredTextLost.With(event, message.Cause(err))
		} else {
			event = message.UnstoredTextKept.With(event)
		}
	}
	k.notes.Add(at.In, at.Name, event)
}

func (d *Draft) storeOrSpoil() error {
	err := d.store()
	d.endDoubt()
	defer d.desk.lock()()
	if err != nil {
		d.save.spoil(err)
	}
	return d.save.cause
}

func (d *Draft) store() error {
	k := d.desk
	k.mu.Lock()
	in, pending := d.at.In, d.save.shows()
	k.mu.Unlock()
	if !pending {
		return nil
	}
	if err := in.Open(); err != nil {
		return err
	}
	return k.store.Change(d.step, d.plan)
}

func (d *Draft) plan(tx *store.Tx) error {
	k := d.desk
	at, _ := d.place() // no move can change it while the store is locked
	dir, file := at.In.Target(), at.File()
	current := at.In.Check(file)
	for _, twin := range at.Name.Files() {
		if current.File == nil && twin != file && at.In.Check(twin).File != nil {
			return message.Is(fs.ErrExist, message.RenamedWhileOpen.With(message.Inline(twin)))
		}
	}
	if current.File == nil { // its name may have come to be ignored while it was open
		if err := at.In.AdmitFile(file); err != nil {
			return err
		}
	}
	k.mu.Lock()
	decided := d.save
	decided.left = k.trails.leftFor(at.key(), d.step)
	k.mu.Unlock()
	if !decided.shows() {
		return nil
	}
	o, err := decided.outcome(at.Name, current)
	if err != nil {
		return err
	}
	d.freeRoom()
	tx.Then(func() { d.announce(at, current, o) })
	switch link := d.formerLink(at, current, o.data); {
	case link != "":
		return tx.Link(dir, file, link)
	case o.amends:
		return tx.Amend(dir, file, o.data, decided.attr)
	}
	return tx.Write(dir, file, o.data, decided.attr)
}

// formerLink returns the target that the rule had, if this is a linked rule's way back from the trash.
func (d *Draft) formerLink(at Place, current catalog.Entry, data string) string {
	if !d.replaces || current.File != nil {
		return ""
	}
	link := d.desk.store.State.Read(linkHint(at, data))
	if link == "" {
		return ""
	}
	_ = d.desk.store.State.Remove(linkHint(at, data))
	if r := catalog.Parse(at.File(), store.Linked(at.In.Target(), at.File(), link)); r.Problem != nil || r.Address() != at.Address {
		return ""
	}
	return link
}

func (d *Draft) announce(at Place, before catalog.Entry, o outcome) {
	k, now := d.desk, at.In.Check(at.File())
	k.mu.Lock()
	if d.replaces {
		k.orphanAll(at.key(), before, d)
	}
	for _, other := range k.open[at.key()] {
		if other != d && !other.save.orphaned {
			other.save.witness(now)
		}
	}
	d.save.wasStored(now, o.moved)
	k.trails.saved(at.key(), d.step, o.stale)
	d.replaces = false
	k.mu.Unlock()
	if o.remarks != nil {
		k.notes.Add(at.In, at.Name, o.remarks)
	}
	if now.Rule != nil && now.Rule.Address() != at.Address {
		k.surprised(at)
		k.surprised(Place{at.In, now.Rule.Address()})
	}
}
