package rule

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// A form is a pattern as the library takes it: folded, without braces, and matched from the root.
type form struct {
	pattern string
	tree    string   // matches what lies in a folder that pattern matches
	prefix  string   // every path that matches starts with this,
	pieces  []string // and has these
}

func newForm(pattern string) form {
	f := form{pattern: pattern, tree: pattern + "/**/*"}
	if strings.HasSuffix(pattern, "**") {
		f.tree = pattern + "/*"
		f.pattern = f.tree // to the library, `build/**` would match a file named build
	}
	plain, _, _ := strings.Cut(strings.ReplaceAll(f.pattern, `\`, "["), "[")
	f.prefix = plain[:strings.IndexAny(plain+"*", "*?")]
	f.pieces = strings.FieldsFunc(plain[len(f.prefix):], func(r rune) bool { return r == '*' || r == '?' || r == '/' })
	return f
}

func (f form) matchesAll() bool { return slices.Contains([]string{"**/*", "**/*.*"}, f.pattern) }

func (f *form) matches(path string) bool {
	if !strings.HasPrefix(path, f.prefix) {
		return false
	}
	for _, piece := range f.pieces {
		if !strings.Contains(path, piece) {
			return false
		}
	}
	return doublestar.MatchUnvalidated(f.pattern, path) || f.tree != f.pattern && doublestar.MatchUnvalidated(f.tree, path)
}

// fold hides letter case, and whether an accent is a character of its own, as it is on macOS.
func fold(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return strings.ToLower(norm.NFC.String(text))
		}
	}
	return strings.ToLower(text)
}
