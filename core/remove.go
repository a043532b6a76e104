package core

import (
	"errors"
	"time"

	"rulesfs/core/internal/save"
	"rulesfs/core/internal/store"
)

// Remove removes the rule's file at once. In case a tool is about to write it again,
// readers of the prompt wait briefly before they go without it.
func (r Rule) Remove(step *Step) error {
	defer r.Scope.store.lock()()
	f, err := r.lookup()
	if err != nil {
		return err
	}
	away := r.leave(step, false)
	if f != nil {
		if err = r.unlink(step); err != nil {
			away.abandon()
		}
	}
	return about(r.Name, err)
}

// SetAside is Remove for a rule that is renamed to a name that is not a rule's, which is how many editors
// begin a save. The file stays until the wait is over, so that a crash in mid-save keeps the rule.
func (r Rule) SetAside(step *Step) error {
	defer r.Scope.store.lock()()
	f, err := r.lookup()
	if err != nil {
		return err
	}
	if err := r.Scope.writable(); err != nil {
		return about(r.Name, err)
	}
	r.leave(step, f != nil).left = f
	return nil
}

func (r Rule) leave(step *Step, setAside bool) *Draft {
	d := &Draft{store: r.Scope.store, at: r, step: step}
	d.save = save.Leave(target{d}, setAside, time.Now())
	d.install()
	time.AfterFunc(save.ReturnWait, func() {
		defer r.Scope.store.lock()()
		if d.save.Phase() == save.Away {
			d.abandon()
		}
	})
	return d
}

func (r Rule) unlink(step *Step) error {
	return r.Scope.store.change(step, []Rule{r}, func(tx *store.Tx) error { return tx.Remove(r.Scope.storeDir(), r.file()) })
}

// expire stops waiting for a name to return, because another rule is about to take it.
func (sc *Scope) expire(name string) {
	for _, file := range filesOf(name) {
		if d := sc.drafts[file]; d != nil && d.save.Phase() == save.Away {
			d.abandon()
		}
	}
}

// Clear removes all of the scope's rules and its pin, and returns how many.
func (sc *Scope) Clear(step *Step) (removed int, err error) {
	defer sc.store.lock()()
	defer func() { err = errors.Join(err, sc.Pin("")) }()
	sc.store.catchUp(sc)
	for _, r := range sc.parsed {
		if err := sc.addressOf(r).unlink(step); err != nil {
			return removed, about(r.Name, err)
		}
		removed++
	}
	return removed, sc.err
}
