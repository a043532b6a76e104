package rule

import (
	"iter"
	"slices"
	"strings"
)

// A Search tries many Sets on many paths, until each Set is found. It looks a path's names up and tries
// only the forms that could match, so that its cost hardly depends on how many there are.
// It is fastest with the paths of one folder together, and is not safe for concurrent use.
type Search struct {
	sets    []*Globs
	found   []bool
	missing int

	byName, byEnding, byStem map[string][]*lead
	anyName                  []*lead

	folder    string
	inherited []*lead         // those that a name in folder's path brings
	within    map[string]*int // for each folder name that a form needs, the last visit that had it
	visit     int
}

// A lead is a form that may show its Set to match.
type lead struct {
	*form
	set    int
	within *int
}

// NewSearch starts a Search. No Set may be nil.
func NewSearch(sets []*Globs) *Search {
	s := &Search{
		sets: sets, found: make([]bool, len(sets)), missing: len(sets),
		byName: map[string][]*lead{}, byEnding: map[string][]*lead{}, byStem: map[string][]*lead{}, within: map[string]*int{},
	}
	for i, set := range sets {
		for j := range set.include {
			s.file(&lead{form: &set.include[j], set: i, within: &s.visit})
		}
	}
	s.enter("")
	return s
}

func (s *Search) file(l *lead) {
	isPlain := func(text string) bool { return !strings.ContainsAny(text, `*?[]\/`) }
	if strings.Contains(l.pattern, "[") { // a class may hold or match a slash, so only the end is certain
		if end := ending(l.pattern); end != "" && isPlain(end) {
			s.byEnding[end] = append(s.byEnding[end], l)
		} else {
			s.anyName = append(s.anyName, l)
		}
		return
	}
	names := strings.Split(l.pattern, "/")
	for _, folder := range names[:len(names)-1] {
		if isPlain(folder) {
			if s.within[folder] == nil {
				s.within[folder] = new(int)
			}
			l.within = s.within[folder]
		}
	}
	switch name := names[len(names)-1]; {
	case isPlain(name):
		s.byName[name] = append(s.byName[name], l)
	case ending(name) != "" && isPlain(ending(name)):
		s.byEnding[ending(name)] = append(s.byEnding[ending(name)], l)
	case isPlain(stem(name)):
		s.byStem[stem(name)] = append(s.byStem[stem(name)], l)
	default:
		s.anyName = append(s.anyName, l)
	}
}

func ending(name string) string {
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		return name[dot:]
	}
	return ""
}

func stem(name string) string {
	before, _, _ := strings.Cut(name, ".")
	return before
}

func (s *Search) leadsOf(name string) [3][]*lead {
	return [...][]*lead{s.byName[name], s.byEnding[ending(name)], s.byStem[stem(name)]}
}

func (s *Search) enter(folder string) {
	s.folder, s.visit = folder, s.visit+1
	s.inherited = append(s.inherited[:0], s.anyName...)
	for name := range strings.SplitSeq(folder, "/") {
		if last := s.within[name]; last != nil {
			*last = s.visit
		}
		for _, leads := range s.leadsOf(name) {
			s.inherited = append(s.inherited, leads...)
		}
	}
	s.inherited = slices.DeleteFunc(s.inherited, func(l *lead) bool { return s.found[l.set] || *l.within != s.visit })
}

// Matching yields the index of each Set that matches a path and is not yet found, perhaps more than once.
func (s *Search) Matching(path string) iter.Seq[int] {
	return func(yield func(int) bool) {
		path := fold(path)
		name := strings.LastIndexByte(path, '/') + 1
		if path[:name] != s.folder {
			s.enter(path[:name])
		}
		own := s.leadsOf(path[name:])
		for _, leads := range [...][]*lead{own[0], own[1], own[2], s.inherited} {
			for _, l := range leads {
				if *l.within == s.visit && !s.found[l.set] && l.matches(path) && !anyMatches(s.sets[l.set].exclude, path) && !yield(l.set) {
					return
				}
			}
		}
	}
}

// Settle notes that a Set is found.
func (s *Search) Settle(set int) {
	if !s.found[set] {
		s.found[set], s.missing = true, s.missing-1
	}
}

// Done reports whether every Set is found.
func (s *Search) Done() bool { return s.missing == 0 }

// Found says for each Set whether it is.
func (s *Search) Found() []bool { return s.found }
