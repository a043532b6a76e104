package rule

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"
)

// A Search tries many sets of Globs on many paths, until each set is found. It looks a path's names up and tries
// only the forms that could match, so that its cost hardly depends on how many there are.
// It is fastest with the paths of one folder together, and is not safe for concurrent use.
type Search struct {
	sets    []*Globs
	found   []bool
	missing int

	byName, byEnding, byStem map[string][]*candidate
	anyName                  []*candidate

	folder    string
	inherited []*candidate    // those that a name in folder's path brings
	visit     int             // counts the changes of folder
	lastSeen  map[string]*int // for each folder name that a form needs, the last visit that had it
}

// A candidate is a form that may show its set to match.
type candidate struct {
	*form
	set      int
	lastSeen *int // the last visit to a folder that it can match in
}

// NewSearch starts a Search. No set may be nil.
func NewSearch(sets []*Globs) *Search {
	s := &Search{sets: sets, found: make([]bool, len(sets)), missing: len(sets), lastSeen: map[string]*int{}}
	s.byName, s.byEnding, s.byStem = map[string][]*candidate{}, map[string][]*candidate{}, map[string][]*candidate{}
	for i, set := range sets {
		for j := range set.include {
			s.index(&candidate{&set.include[j], i, &s.visit})
		}
	}
	s.enter("")
	return s
}

func (s *Search) index(c *candidate) {
	isPlain := func(text string) bool { return !strings.ContainsAny(text, `*?[]\/`) }
	folders, name := path.Split(c.pattern)
	if strings.Contains(c.pattern, "[") { // a class may hold or match a slash, so only the ending is certain
		folders, name = "", "*"+path.Ext(name)
	}
	for folder := range strings.SplitSeq(folders, "/") {
		if folder != "" && isPlain(folder) {
			c.lastSeen = cmp.Or(s.lastSeen[folder], new(int))
			s.lastSeen[folder] = c.lastSeen
		}
	}
	switch ending := path.Ext(name); {
	case isPlain(name):
		s.byName[name] = append(s.byName[name], c)
	case ending != "" && isPlain(ending):
		s.byEnding[ending] = append(s.byEnding[ending], c)
	case isPlain(stem(name)):
		s.byStem[stem(name)] = append(s.byStem[stem(name)], c)
	default:
		s.anyName = append(s.anyName, c)
	}
}

func (s *Search) candidatesFor(name string) [3][]*candidate {
	return [...][]*candidate{s.byName[name], s.byEnding[path.Ext(name)], s.byStem[stem(name)]}
}

func (s *Search) enter(folder string) {
	s.folder, s.visit = folder, s.visit+1
	s.inherited = append(s.inherited[:0], s.anyName...)
	for name := range strings.SplitSeq(folder, "/") {
		if last := s.lastSeen[name]; last != nil {
			*last = s.visit
		}
		for _, candidates := range s.candidatesFor(name) {
			s.inherited = append(s.inherited, candidates...)
		}
	}
	s.inherited = slices.DeleteFunc(s.inherited, s.needless)
}

func (s *Search) needless(c *candidate) bool { return *c.lastSeen != s.visit || s.found[c.set] }

// Matching yields the index of each set that matches a file and is not yet found, perhaps more than once.
func (s *Search) Matching(file string) iter.Seq[int] {
	return func(yield func(int) bool) {
		file := fold(file)
		folder, name := path.Split(file)
		if folder != s.folder {
			s.enter(folder)
		}
		own := s.candidatesFor(name)
		for _, candidates := range [...][]*candidate{own[0], own[1], own[2], s.inherited} {
			for _, c := range candidates {
				if !s.needless(c) && c.matches(file) && !anyMatches(s.sets[c.set].exclude, file) && !yield(c.set) {
					return
				}
			}
		}
	}
}

// Settle notes that a set is found.
func (s *Search) Settle(set int) {
	if !s.found[set] {
		s.found[set], s.missing = true, s.missing-1
	}
}

// Done reports whether every set is found.
func (s *Search) Done() bool { return s.missing == 0 }

// Found says for each set whether it is.
func (s *Search) Found() []bool { return s.found }
