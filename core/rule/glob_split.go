package rule

import (
	"strings"
	"unicode/utf8"
)

const (
	globQuotes = "\"'`“”‘’"
	separators = ",;\n，；、"
)

// SplitGlobs parts one value of a header into patterns: at commas and semicolons outside braces, and at quotes.
// It drops the brackets of a list.
func SplitGlobs(value string) (patterns []string) {
	value = withoutBrackets(strings.TrimSpace(value))
	depth, start := 0, 0
	cut := func(end, next int) {
		if pattern := strings.TrimSpace(value[start:end]); pattern != "" {
			patterns = append(patterns, pattern)
		}
		start = next
	}
	for i, r := range value {
		switch next := i + len(string(r)); {
		case r == '{':
			depth++
		case r == '}':
			depth = max(depth-1, 0)
		case depth > 0:
		case strings.ContainsRune(separators, r), strings.ContainsRune(globQuotes, r) && !isApostrophe(value[:i], value[next:]):
			cut(i, next)
		}
	}
	cut(len(value), 0)
	return joinNegations(patterns)
}

// withoutBrackets tells `[a, b]` from `[Mm]akefile.[ch]`.
func withoutBrackets(value string) string {
	for _, pair := range [][2]string{{"[", "]"}, {"【", "】"}, {"［", "］"}} {
		inner, opens := strings.CutPrefix(value, pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if opens && closes && strings.Index(inner, pair[0]) <= strings.Index(inner, pair[1]) && strings.Contains(inner, pair[0]) == strings.Contains(inner, pair[1]) {
			return inner
		}
	}
	return value
}

// isApostrophe reports whether a quote stands inside a word, as in `bob's/**`.
func isApostrophe(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	return isWord(last) && isWord(next)
}

// joinNegations mends `!"dist/**"`, which the quote has parted.
func joinNegations(patterns []string) []string {
	joined := patterns[:0]
	for _, pattern := range patterns {
		if n := len(joined); n > 0 && joined[n-1] == "!" {
			joined[n-1] += pattern
		} else {
			joined = append(joined, pattern)
		}
	}
	return joined
}
