package save

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// ErrTaken is the kind of error for a name that is on another shelf.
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

// subject names the file to other processes, which may spell its directory differently.
func (k key) subject() string { return k.in.Key + "/" + k.file }

// A Saves has the saves of every scope. It is safe for concurrent use.
type Saves struct {
	// Moving, if set, plans what has to go along with moves, in the same change.
	Moving func(*store.Tx, []Move) error

	store     *store.Store
	notes     *Notes
	surprised func(Place) // of both places of a rule that a save has moved

	// Never held over I/O. It also guards each Draft's place and save.
	mu      sync.Mutex
	open    map[key][]*Draft
	leaving map[key]*departure
	waits   map[*wait]bool
	trails  trails
	proofs  map[section]rule.Name // see Holds
}

// New returns an empty Desk.
func New(s *store.Store, book *Notes, surprised func(Place)) *Saves {
	return &Saves{
		store: s, notes: book, surprised: surprised,
		open: map[key][]*Draft{}, leaving: map[key]*departure{}, waits: map[*wait]bool{}, trails: trails{}, proofs: map[section]rule.Name{},
	}
}

func (k *Saves) lock() (unlock func()) {
	k.mu.Lock()
	return k.mu.Unlock
}

// A Sighting is a rule as those who list and read it see it.
type Sighting struct {
	Place
	catalog.Entry // zero while a new rule is only a draft
	Size          int64
	Mode          fs.FileMode
	ModTime       time.Time
}

// locate says where a file shows, given what is on disk. It also returns the Draft that readers of it see, if any.
func (k *Saves) locate(at key, onDisk *rule.Rule) (address rule.Address, showing *Draft, found bool) {
	if gone := k.leaving[at]; gone != nil && gone.setAside {
		return address, nil, false
	}
	if found = onDisk != nil; found {
		address = onDisk.Address()
	}
	for _, d := range k.open[at] {
		if !d.save.shows() {
			continue
		}
		if d.save.unplaced || !found {
			address, found = d.at.Address, true
		}
		if showing == nil || d.save.written.After(showing.save.written) {
			showing = d
		}
	}
	return address, showing, found
}

func (k *Saves) sight(at key) (Sighting, bool) {
	s := Sighting{Entry: at.in.Check(at.file)}
	defer k.lock()()
	address, showing, found := k.locate(at, s.Rule)
	if s.Place = (Place{at.in, address}); s.Entry.File != nil {
		s.Size, s.Mode, s.ModTime = int64(len(textOf(s.Entry))), s.Entry.File.Mode, s.Entry.File.ModTime
	} else if showing != nil {
		s.Mode = showing.save.attr.Mode
	}
	if showing != nil {
		s.Size, s.ModTime = int64(len(showing.save.text)), cmp.Or(showing.save.attr.ModTime, showing.save.written)
	}
	return s, found
}

// Stat fails unless the rule is at this place.
func (k *Saves) Stat(at Place) (Sighting, error) {
	s, found := k.sight(at.key())
	if !found || s.Place != at {
		return Sighting{}, fs.ErrNotExist
	}
	return s, nil
}

// Find returns the rule that has this name. Of an enabled and a disabled one, it prefers the first.
func (k *Saves) Find(in *catalog.Catalog, name rule.Name) (Sighting, bool) {
	for _, file := range name.Files() {
		if s, found := k.sight(key{in, file}); found {
			return s, true
		}
	}
	return Sighting{}, false
}

// Read returns a rule's bytes, as its latest writer has them.
func (k *Saves) Read(at Place) (string, error) {
	k.mu.Lock()
	_, showing, _ := k.locate(at.key(), nil)
	if showing != nil && showing.at == at {
		defer k.mu.Unlock()
		return string(showing.save.text), nil
	}
	k.mu.Unlock()
	s, err := k.Stat(at)
	if err != nil || s.Entry.File == nil {
		return "", err
	}
	defer k.lock()()
	k.trails.read(at.key())
	return textOf(s.Entry), s.Entry.File.Err
}

// Admit fails if a rule may not come to a place. The rule that is on its way there does not count.
func (k *Saves) Admit(at, arriving Place) error {
	if _, err := k.Stat(at); err == nil {
		return nil
	}
	for _, file := range at.Name.Files() {
		if s, taken := k.sight(key{at.In, file}); taken && s.Place != arriving {
			return message.Is(ErrTaken, message.TakenInTier.With(message.Inline(string(at.Name)), s.Tier))
		}
	}
	if arriving.In != at.In && at.In.Full() {
		return catalog.ErrTooMany
	}
	return at.In.AdmitFile(at.File())
}

// Unfinished returns the rules of a scope whose writers began longer ago than patience, and are not done.
func (k *Saves) Unfinished(in *catalog.Catalog, patience time.Duration) []rule.Name {
	defer k.lock()()
	names := map[rule.Name]bool{}
	for at, drafts := range k.open {
		for _, d := range drafts {
			if at.in == in && (d.save.differs() || d.hold != nil) && time.Since(d.save.began) > patience {
				names[d.at.Name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Busy reports whether a scope has any save in progress.
func (k *Saves) Busy(in *catalog.Catalog) bool {
	defer k.lock()()
	for _, at := range slices.AppendSeq(slices.Collect(maps.Keys(k.open)), maps.Keys(k.leaving)) {
		if at.in == in {
			return true
		}
	}
	return false
}

// SetAttr changes the mode or time of a rule: on disk, and in the drafts that will replace it.
func (k *Saves) SetAttr(at Place, onDraft func(*disk.Attr), onDisk func(path string) error) error {
	s, err := k.Stat(at)
	if err != nil {
		return err
	}
	k.mu.Lock()
	for _, d := range k.open[at.key()] {
		onDraft(&d.save.attr)
	}
	k.mu.Unlock()
	switch f := s.Entry.File; {
	case f == nil:
		return nil
	case f.Link != "" && f.Err != nil:
		return f.Err // perhaps a link that leads where it may not
	}
	defer at.In.Changing(at.File())()
	return onDisk(s.Entry.File.Real)
}

// Close finishes the removals that were waiting, and puts unsaved drafts into history.
func (k *Saves) Close() {
	k.mu.Lock()
	departures, drafts := slices.Collect(maps.Values(k.leaving)), slices.Concat(slices.Collect(maps.Values(k.open))...)
	for _, d := range drafts {
		d.save.orphan(catalog.Entry{})
	}
	k.mu.Unlock()
	for _, gone := range departures {
		k.expire(gone)
		<-gone.over
	}
	for _, d := range drafts {
		_ = d.Close() // an orphan stores nothing, so nothing can fail
	}
}
