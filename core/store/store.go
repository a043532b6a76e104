// Package store is the one way in which rulesfs changes the names and bytes in a rules directory.
//
// A change takes a lock that commands and the daemon share, and is first planned in a Tx, which touches
// nothing. Then it puts what it will destroy into history while it writes the new files under temporary names,
// notes in the journal how to undo it, and only then switches the names. A change that fails is taken back.
package store

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// lockPatience is how long the holder of the lock may show no sign of life.
const lockPatience = 5 * time.Second

// A Store is safe for concurrent use.
type Store struct {
	State   disk.State
	History *History
	Flux    *Pending
	// Watching says that this process keeps the versions that other programs replace.
	Watching bool

	journal journal
	mu      sync.Mutex // spares the writers of one process the polling for the shared lock
	refusal error      // guarded by mu: why the last writer got no lock
	refused time.Time
}

// New returns the Store that keeps its records in dir.
func New(dir disk.State) *Store {
	return &Store{
		State:   dir,
		History: &History{State: dir, Limit: HistoryLimit},
		Flux:    NewPending(dir.Path("flux")),
		journal: journal(dir.Path("undo.jsonl")),
	}
}

// A Dir is a directory that the Store may change.
type Dir struct {
	Scope string // whose history takes what is replaced
	Path  string
	Guard disk.Guard
	// Changing, if set, is called before a file changes, and what it returns is called after.
	Changing func(file string) (done func())
}

// A Step groups changes that are undone together. The zero Step is ready for use.
type Step struct {
	Process uint32 // whose changes they are, or 0

	id         string
	written    map[string]bool // paths
	journalEnd int64
}

// Locked runs f while nothing else changes these rules.
func (s *Store) Locked(f func() error) error {
	asked := time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.refused.After(asked) {
		return s.refusal // it has waited as long as the one before it
	}
	if err := s.State.Create(); err != nil {
		return message.NoHistory.With(err)
	}
	unlock, err := s.State.LockForChange(lockPatience)
	if err != nil {
		s.refused, s.refusal = time.Now(), message.Locked.With(s.State.Path("lock"), err)
		return s.refusal
	}
	defer unlock()
	return f()
}

// Change plans a change under the lock, and makes it as part of step.
func (s *Store) Change(step *Step, plan func(*Tx) error) error {
	return s.Locked(func() error {
		tx := &Tx{}
		if err := plan(tx); err != nil {
			return err
		}
		if len(tx.ops) > 0 {
			s.continueOrRestart(step, tx)
			err := s.commit(tx.ops, step)
			if step.journalEnd = s.journal.size(); err != nil {
				return err
			}
		}
		for _, then := range tx.then {
			then()
		}
		return nil
	})
}

// continueOrRestart starts the step afresh if another came in between, or if the change
// touches a file that the step has written before, which shows a new intent.
func (s *Store) continueOrRestart(step *Step, tx *Tx) {
	again := func(o *op) bool { return o.Op != opAmend && (step.written[o.name()] || step.written[o.formerName()]) }
	if step.id == "" || step.journalEnd != s.journal.size() || slices.ContainsFunc(tx.ops, again) {
		*step = Step{Process: step.Process, id: rand.Text()[:12], written: map[string]bool{}}
		s.journal.trim()
	}
	for _, o := range tx.ops {
		if o.Op == opAmend && !step.written[o.name()] {
			o.Op = opWrite
		}
	}
}
