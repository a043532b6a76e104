package rule

import (
	"slices"
	"strings"
	"unicode"
)

// Clues returns plain texts, with / between them, of which any path that matches has one. They are for a process that
// cannot afford to read a thousand Sets: ClueFinder tells it which few are worth reading. They have no control character.
func (s *Globs) Clues() string {
	var clues []string
	for _, f := range s.include {
		longest := ""
		for _, piece := range append(strings.Split(f.prefix, "/"), f.pieces...) {
			if len(piece) >= len(longest) && !strings.ContainsFunc(piece, unicode.IsControl) {
				longest = piece
			}
		}
		clues = append(clues, longest)
	}
	slices.Sort(clues)
	return strings.Join(slices.Compact(clues), "/")
}

// ClueFinder returns a function that is false only for the Clues of a Set that matches none of the paths.
func ClueFinder(paths []string) func(clues string) bool {
	all := fold(strings.Join(paths, "/"))
	return func(clues string) bool {
		for clue := range strings.SplitSeq(clues, "/") {
			if strings.Contains(all, clue) {
				return true
			}
		}
		return false
	}
}
