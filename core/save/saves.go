// Package save owns every save in progress, and so every move and removal, which must keep in step with one.
//
// A rule's file only ever gets whole texts. Until a writer is done, what it has written is a Draft in memory, and
// every prompt in every process has the version from before. Each writer has a Draft of its own, so one that fails
// or is slow spoils no other.
//
// Many tools take a name away before they write it again. So the prompt keeps a removed rule until its name returns
// or a short wait is over. When it returns, the old file is put back, and the rest is a save like any other.
//
// Readers wait only to learn whether a change is finished, and for a bounded time: for such a name, and for the
// release of a file whose last close could not be told from an earlier one.
//
// The lock order is Draft.busy, the store's lock, Saves.mu.
package save

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// ErrTaken is the kind of error for a name that is in another tier.
var ErrTaken = message.Is(fs.ErrExist, message.NameTaken)

// A Place is an address in one scope.
type Place struct {
	In *catalog.Catalog
	rule.Address
}

// A key is one file of one scope. The tiers of a name share it.
type key struct {
	in   *catalog.Catalog
	file string
}

func (p Place) key() key { return key{p.In, p.File()} }

func (p Place) onDisk() catalog.Entry { return p.In.Check(p.File()) }

// blame says which rule an error is about.
func (p Place) blame(err error) error {
	if err == nil || errors.Is(err, ErrTaken) {
		return err
	}
	return message.About.With(message.Inline(string(p.Name)), message.Cause(err))
}

// Saves has the saves of every scope. It is safe for concurrent use.
type Saves struct {
	store  *store.Store
	notes  *Notes
	report func(Place)

	mu          sync.Mutex // never held over I/O; it also guards each Draft's state
	open        map[key][]*Draft
	removed     map[key]*removedRule
	formerTiers map[key]formerTiers
	samples     map[folderKey]rule.Name // one rule of each folder
}

// New returns a Saves with none in progress. It calls report with both places of a rule that a save has moved.
func New(s *store.Store, notes *Notes, report func(Place)) *Saves {
	return &Saves{
		store: s, notes: notes, report: report, open: map[key][]*Draft{}, removed: map[key]*removedRule{},
		formerTiers: map[key]formerTiers{}, samples: map[folderKey]rule.Name{},
	}
}

func (s *Saves) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// Close finishes the removals that were waiting, and puts unsaved drafts into history.
func (s *Saves) Close() {
	s.mu.Lock()
	removed := slices.Collect(maps.Values(s.removed))
	drafts := slices.Concat(slices.Collect(maps.Values(s.open))...)
	for _, d := range drafts {
		d.orphan(catalog.Entry{})
	}
	s.mu.Unlock()
	for _, r := range removed {
		s.giveUp(r)
		<-r.finished
	}
	for _, d := range drafts {
		_ = d.Close() // an orphan stores nothing, so nothing can fail
	}
}

// Unfinished returns the rules of a scope whose writers began longer ago than age, and are not done.
func (s *Saves) Unfinished(in *catalog.Catalog, age time.Duration) []rule.Name {
	defer s.lock()()
	names := map[rule.Name]bool{}
	for at, drafts := range s.open {
		for _, d := range drafts {
			staysEmpty := len(d.text) == 0 && textOf(d.known) == ""
			if at.in == in && d.pending() && !staysEmpty && time.Since(d.began) > age {
				names[d.at.Name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Busy reports whether a scope has any save in progress.
func (s *Saves) Busy(in *catalog.Catalog) bool {
	defer s.lock()()
	files := slices.AppendSeq(slices.Collect(maps.Keys(s.open)), maps.Keys(s.removed))
	return slices.ContainsFunc(files, func(at key) bool { return at.in == in })
}

// A wait keeps readers back until it is known whether a change to a file is finished.
type wait struct {
	over      <-chan struct{}
	endHere   func()
	endOthers func() // for readers in other processes; it writes to the disk
}

func (s *Saves) beginWait(at key, here, others time.Duration) *wait {
	// Other processes may spell the directory differently, so they get the scope's key.
	endOthers := s.store.Pending.Begin(at.in.Key+"/"+at.file, others)
	ctx, endHere := context.WithTimeout(context.Background(), here)
	return &wait{ctx.Done(), endHere, endOthers}
}

// Await returns when it is known what became of the changes to these scopes that were acknowledged before the call.
func (s *Saves) Await(scopes ...*catalog.Catalog) {
	s.await(true, func(at key) bool { return slices.Contains(scopes, at.in) })
}

// AwaitSave is Await for the saves of one rule.
func (s *Saves) AwaitSave(at Place) {
	s.await(false, func(other key) bool { return other == at.key() })
}

func (s *Saves) await(removalsToo bool, matters func(key) bool) {
	var waits []*wait
	s.mu.Lock()
	for at, drafts := range s.open {
		for _, d := range drafts {
			if d.release != nil && matters(at) {
				waits = append(waits, d.release)
			}
		}
	}
	for at, r := range s.removed {
		if removalsToo && matters(at) {
			waits = append(waits, r.wait)
		}
	}
	s.mu.Unlock()
	for _, w := range waits {
		<-w.over
	}
}
