package save

import (
	"cmp"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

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

// An AttrChange is a new mode, a new modification time, or both.
type AttrChange struct {
	Mode    *fs.FileMode
	ModTime time.Time // zero leaves it
}

// Apply changes a real file.
func (c AttrChange) Apply(path string) (err error) {
	if c.Mode != nil {
		err = os.Chmod(path, *c.Mode)
	}
	if err == nil && !c.ModTime.IsZero() {
		err = os.Chtimes(path, time.Time{}, c.ModTime)
	}
	return err
}

// SetAttr changes a rule on disk, and in the drafts that will replace it.
func (s *Saves) SetAttr(at Place, c AttrChange) error {
	info, err := s.Stat(at)
	if err = cmp.Or(err, at.In.MayChange(at.File())); err != nil {
		return err
	}
	s.mu.Lock()
	for _, d := range s.open[at.key()] {
		d.attr.Mode, d.attr.ModTime = *cmp.Or(c.Mode, &d.attr.Mode), cmp.Or(c.ModTime, d.attr.ModTime)
	}
	s.mu.Unlock()
	switch f := info.Entry.File; {
	case f == nil:
		return nil
	case f.Link != "" && f.Err != nil:
		return f.Err // perhaps a link that leads where it may not
	}
	defer at.In.Changing(at.File())()
	return c.Apply(info.Entry.File.Real)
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

// HasRules reports whether List would return any name. Every path through the folder asks, so it remembers one rule
// to look at first. That is picked at random, so that removing all in any order seldom needs another.
func (s *Saves) HasRules(in *catalog.Catalog, tier rule.Tier, folder string) bool {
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
