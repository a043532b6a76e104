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
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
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
	// Moving, if set, plans what has to go along with moves, in the same change.
	Moving func(*store.Tx, []Move) error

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

// Info describes a rule as those who list and read it see it.
type Info struct {
	Place
	catalog.Entry // zero while a new rule is only a draft
	Size          int64
	Mode          fs.FileMode
	ModTime       time.Time
}

// locate says where a file shows, given what is on disk, and which Draft its readers see, if any. It needs the mutex.
func (s *Saves) locate(at key, onDisk *rule.Rule) (address rule.Address, shown *Draft, found bool) {
	if r := s.removed[at]; r != nil && r.SetAside {
		return address, nil, false
	}
	if onDisk != nil {
		address, found = onDisk.Address(), true
	}
	for _, d := range s.open[at] {
		if !d.pending() {
			continue
		}
		if d.isNew || !found {
			address, found = d.at.Address, true
		}
		if shown == nil || d.written.After(shown.written) {
			shown = d
		}
	}
	return address, shown, found
}

func (s *Saves) describe(at key) (Info, bool) {
	info := Info{Entry: at.in.Check(at.file)}
	defer s.lock()()
	address, shown, found := s.locate(at, info.Rule)
	info.Place = Place{at.in, address}
	if f := info.Entry.File; f != nil {
		info.Size, info.Mode, info.ModTime = int64(len(textOf(info.Entry))), f.Mode, f.ModTime
	} else if shown != nil {
		info.Mode = shown.attr.Mode
	}
	if shown != nil {
		info.Size, info.ModTime = shown.text.Size(), cmp.Or(shown.attr.ModTime, shown.written)
	}
	return info, found
}

// textOf returns a rule's text as its editors get it. An empty rule needs a header on disk, to hold its tier,
// but must read as empty: an editor's new file would else have the header below the cursor, and then in the prompt.
func textOf(e catalog.Entry) string {
	if e.File == nil || rule.IsOnlyATier(e.File.Data) {
		return ""
	}
	return e.File.Data
}

// Stat fails unless the rule is at this place.
func (s *Saves) Stat(at Place) (Info, error) {
	if info, found := s.describe(at.key()); found && info.Place == at {
		return info, nil
	}
	return Info{}, fs.ErrNotExist
}

// Find returns the rule that has this name. Of an enabled and a disabled one, it prefers the first.
func (s *Saves) Find(in *catalog.Catalog, name rule.Name) (Info, bool) {
	for _, file := range name.Files() {
		if info, found := s.describe(key{in, file}); found {
			return info, true
		}
	}
	return Info{}, false
}

// Read returns a rule's bytes, as its latest writer has them.
func (s *Saves) Read(at Place) (string, error) {
	s.mu.Lock()
	if _, shown, _ := s.locate(at.key(), nil); shown != nil && shown.at == at {
		defer s.mu.Unlock()
		return string(shown.text), nil
	}
	s.mu.Unlock()
	info, err := s.Stat(at)
	if err != nil || info.Entry.File == nil {
		return "", err
	}
	s.noteRead(at.key())
	return textOf(info.Entry), info.Entry.File.Err
}

// Admit fails if a rule may not come to a place. The rule that is on its way there does not count.
func (s *Saves) Admit(at, arriving Place) error {
	var taken error
	for _, file := range at.Name.Files() {
		switch info, found := s.describe(key{at.In, file}); {
		case found && info.Place == at:
			return nil
		case found && info.Place != arriving && taken == nil:
			taken = message.Is(ErrTaken, message.TakenInTier.With(message.Inline(string(at.Name)), info.Tier))
		}
	}
	switch {
	case taken != nil:
		return taken
	case arriving.In != at.In && at.In.Full():
		return catalog.ErrTooMany
	}
	return at.In.AdmitFile(at.File())
}

// SetAttr changes the mode or time of a rule: on disk, and in the drafts that will replace it.
func (s *Saves) SetAttr(at Place, onDraft func(*disk.Attr), onDisk func(path string) error) error {
	info, err := s.Stat(at)
	if err != nil {
		return err
	}
	s.mu.Lock()
	for _, d := range s.open[at.key()] {
		onDraft(&d.attr)
	}
	s.mu.Unlock()
	switch f := info.Entry.File; {
	case f == nil:
		return nil
	case f.Link != "" && f.Err != nil:
		return f.Err // perhaps a link that leads where it may not
	}
	defer at.In.Changing(at.File())()
	return onDisk(info.Entry.File.Real)
}

// A folderKey is the part of a folder that shows in one tier.
type folderKey struct {
	in   *catalog.Catalog
	tier rule.Tier
	name string
}

// List returns the sorted names of the rules that show in a tier, at any depth in a folder.
func (s *Saves) List(in *catalog.Catalog, tier rule.Tier, folder string) []rule.Name {
	s.await(false, func(at key) bool { return at.in == in })
	names := s.names(folderKey{in, tier, folder})
	slices.Sort(names)
	return names
}

func (s *Saves) names(folder folderKey) (names []rule.Name) {
	onDisk := map[key]*rule.Rule{}
	for _, r := range folder.in.Under(folder.name) {
		onDisk[key{folder.in, r.File}] = r
	}
	defer s.lock()()
	for at := range s.open {
		if at.in == folder.in && onDisk[at] == nil && rule.Under(folder.name, at.file) {
			onDisk[at] = at.in.Peek(at.file).Rule
		}
	}
	for at, r := range onDisk {
		if address, _, found := s.locate(at, r); found && address.Tier == folder.tier {
			names = append(names, address.Name)
		}
	}
	return names
}

// Holds reports whether List would return any name. Every path through the folder asks, so it remembers one rule
// to look at first. That is picked at random, so that removing all in any order seldom needs another.
func (s *Saves) Holds(in *catalog.Catalog, tier rule.Tier, folder string) bool {
	at := folderKey{in, tier, folder}
	s.mu.Lock()
	sample, known := s.samples[at]
	s.mu.Unlock()
	if known {
		if _, err := s.Stat(Place{in, rule.Address{Tier: tier, Name: sample}}); err == nil {
			return true
		}
	}
	var names []rule.Name
	if s.Busy(in) || !in.Lacks(tier, folder) {
		names = s.names(at)
	}
	defer s.lock()()
	delete(s.samples, at)
	if len(names) > 0 {
		s.samples[at] = names[rand.IntN(len(names))]
	}
	return len(names) > 0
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
	endOthers := s.store.Flux.Begin(at.in.Key+"/"+at.file, others)
	ctx, endHere := context.WithTimeout(context.Background(), here)
	return &wait{ctx.Done(), endHere, endOthers}
}

// Await returns when it is known what became of the changes to these scopes that were acknowledged before the call.
func (s *Saves) Await(scopes ...*catalog.Catalog) {
	s.await(true, func(at key) bool { return slices.Contains(scopes, at.in) })
}

// Settle is Await for the saves of one rule.
func (s *Saves) Settle(at Place) {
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
