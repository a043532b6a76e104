// Package store is the one way in which rulesfs changes the names and bytes in a rules directory.
//
// Each change takes a lock that commands and the daemon share, puts what it will destroy into
// history, notes in the journal how to undo it, and only then touches the directory, atomically.
package store

import (
	"crypto/rand"
	"fmt"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/history"
	"rulesfs/core/internal/state"
)

const lockWait = 5 * time.Second

// A Store is not safe for concurrent use.
type Store struct {
	History *history.History

	state   state.Dir
	journal journal
}

// New returns the Store that keeps its records in dir.
func New(dir state.Dir) *Store {
	return &Store{
		History: &history.History{State: dir, Limit: history.DefaultLimit},
		state:   dir,
		journal: journal(dir.Path("undo.jsonl")),
	}
}

// A Dir is a directory that the Store may change.
type Dir struct {
	Scope string // whose history takes what is replaced
	Path  string
	Guard disk.Guard
}

// A Step groups changes that are undone together. The zero Step is ready for use.
type Step struct {
	id         string
	written    map[string]bool // paths
	journalEnd int64
}

// Locked runs f while no other rulesfs process changes these rules.
func (s *Store) Locked(f func() error) error {
	if err := s.state.Create(); err != nil {
		return fmt.Errorf("cannot keep history: %w", err)
	}
	unlock, err := s.state.Lock("lock", lockWait)
	defer unlock()
	if err != nil {
		return fmt.Errorf("cannot take %s; is another rulesfs stopped in mid-change? (%w)", s.state.Path("lock"), err)
	}
	return f()
}

// Change runs f under the lock, as part of step. The step starts afresh if another came
// in between, or if it has written any of paths before, which shows a new intent.
func (s *Store) Change(step *Step, paths []string, f func(*Tx) error) error {
	for _, path := range paths {
		if step.written[path] {
			step.id = ""
		}
	}
	return s.Locked(func() error {
		if step.id == "" || step.journalEnd != s.journal.size() {
			*step = Step{id: rand.Text()[:12], written: map[string]bool{}}
			s.journal.trim()
		}
		defer func() { step.journalEnd = s.journal.size() }()
		return f(&Tx{store: s, step: step})
	})
}
