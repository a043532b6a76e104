package rule

import (
	"hash/maphash"
	"slices"
	"strings"

	"rulesfs/core/message"
)

// This file reads the file patterns of a rule's header as their authors mean them, and matches paths. It is pure.
//
// Each agent has a dialect of its own. Where they differ, the reading here is the one that matches more,
// and what cannot be read is an error: a rule that never loads is worse than one that loads too often.

// What one Set may hold. A match takes at most a form's length times the path's for each form and folder.
const (
	maxPatterns = 256
	maxBytes    = 8 << 10
	maxForms    = 1024 // once braces are written out
	maxWritten  = 32 << 10
)

var seed = maphash.MakeSeed()

// A Globs is the patterns of one rule. It is immutable.
type Globs struct {
	patterns         []string
	text             string
	hash             uint64
	include, exclude []form
}

// NewGlobs reads patterns as Split returns them. The Set is nil if they leave no file out: there are none, or one matches everything.
func NewGlobs(patterns []string) (*Globs, error) {
	s := &Globs{patterns: patterns, text: strings.Join(patterns, ", ")}
	switch {
	case len(patterns) > maxPatterns:
		return nil, message.TooManyGlobs.With(len(patterns), maxPatterns)
	case len(s.text) > maxBytes:
		return nil, message.GlobsTooLong.With(len(s.text), maxBytes)
	}
	s.hash = maphash.String(seed, s.text)
	room := allowance{maxForms, maxWritten}
	for _, pattern := range patterns {
		rest, negated := strings.CutPrefix(pattern, "!")
		forms, err := read(rest, negated, &room)
		switch {
		case err != nil:
			return nil, message.BadGlob.With(pattern, err)
		case negated:
			s.exclude = append(s.exclude, forms...)
		default:
			s.include = append(s.include, forms...)
		}
	}
	if len(s.include) == 0 || slices.ContainsFunc(s.include, form.matchesAll) {
		if len(s.exclude) == 0 {
			return nil, nil
		}
		s.include = []form{newForm("**")}
	}
	return s, nil
}

// Patterns returns the patterns as they were written. Do not change the slice.
func (s *Globs) Patterns() []string {
	if s == nil {
		return nil
	}
	return s.patterns
}

// String joins the patterns. Two Sets with the same String match the same files.
func (s *Globs) String() string {
	if s == nil {
		return ""
	}
	return s.text
}

// Hash is a hash of String that costs nothing, and holds within one process.
func (s *Globs) Hash() uint64 { return s.hash }

// Match takes the path of a file from the root that the patterns are relative to, with / between folders.
// The nil Set matches every path.
func (s *Globs) Match(path string) bool {
	if s == nil {
		return true
	}
	path = fold(path)
	return anyMatches(s.include, path) && !anyMatches(s.exclude, path)
}

func anyMatches(forms []form, path string) bool {
	for i := range forms {
		if forms[i].matches(path) {
			return true
		}
	}
	return false
}
