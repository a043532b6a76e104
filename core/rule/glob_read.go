package rule

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"rulesfs/core/message"
)

var (
	errUnclosed = message.GlobUnclosed
	errTooMany  = message.GlobExpandsTooFar.With(maxForms, maxWritten)

	unescapeBrackets = strings.NewReplacer(`\[`, "[", `\]`, "]", `\(`, "(", `\)`, ")")
	escapeBrackets   = strings.NewReplacer("[", `\[`, "]", `\]`)
)

// An allowance is what is left of a Set's limits.
type allowance struct{ forms, bytes int }

// read returns the forms of one pattern. Where it has two readings, it gets both, unless it is one that subtracts.
func read(pattern string, negated bool, room *allowance) (forms []form, err error) {
	if err := checkIsGlob(pattern); err != nil {
		return nil, err
	}
	if strings.Contains(pattern, `\]`) || strings.Contains(pattern, `\)`) {
		pattern = unescapeBrackets.Replace(pattern)
	}
	plain, err := expand(fold(strings.ReplaceAll(pattern, `\`, "/")), room, nil)
	if err != nil {
		return nil, err
	}
	for _, text := range plain {
		readings := []string{strings.TrimSpace(text)}
		if words := strings.Fields(text); len(words) > 1 && !negated {
			readings = append(readings, words...) // `*.c *.h` may be a list
		}
		for _, reading := range readings {
			if reading == "" {
				continue
			}
			if reading, err = normal(reading); err != nil {
				return nil, err
			}
			if !doublestar.ValidatePattern(reading) {
				return nil, errUnclosed
			}
			if forms = append(forms, newForm(reading)); strings.Contains(reading, "[") {
				forms = append(forms, newForm(escapeBrackets.Replace(reading))) // app/[id] is a folder's name
			}
		}
	}
	if len(forms) == 0 {
		return nil, message.GlobEmpty
	}
	return forms, nil
}

// checkIsGlob refuses what would pass for a glob and match nothing.
func checkIsGlob(pattern string) error {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(pattern, part) })
	}
	switch {
	case has("${", "{{ ", "<", ">"):
		return message.GlobPlaceholder
	case has("|", `.*\.`, `.+\.`, "@(", "+(", "!(", "?(") || strings.HasPrefix(pattern, "^") || strings.HasPrefix(pattern, "(") && !has("/") || strings.HasSuffix(pattern, "$"):
		return message.GlobIsRegexp
	case has("＊", "／", "｛", "！"):
		return message.GlobFullWidth
	case has(" ") && !strings.ContainsAny(pattern, `*?./\{`), has(": "):
		return message.GlobIsProse
	}
	return nil
}

// expand writes out braces. The library could match them, but at a cost that doubles with each pair,
// and `{*.go,docs/**}` has one alternative for any depth and one for the root.
func expand(pattern string, room *allowance, done []string) ([]string, error) {
	open := strings.IndexByte(pattern, '{')
	if open < 0 {
		if room.forms, room.bytes = room.forms-1, room.bytes-len(pattern); room.forms < 0 || room.bytes < 0 {
			return nil, errTooMany
		}
		return append(done, pattern), nil
	}
	var choices []string
	depth, start := 0, open+1
	for i := open; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '{':
			depth++
		case c == '}' && depth > 1:
			depth--
		case c == ',' && depth == 1:
			choices, start = append(choices, pattern[start:i]), i+1
		case c == '}':
			for _, choice := range append(choices, pattern[start:i]) {
				var err error
				if done, err = expand(strings.TrimRight(pattern[:open], " ")+strings.Trim(choice, " \n"+globQuotes)+pattern[i+1:], room, done); err != nil {
					return nil, err
				}
			}
			return done, nil
		}
	}
	return nil, errUnclosed
}

// normal returns a pattern that has no braces as one that is matched from the root.
func normal(pattern string) (string, error) {
	if pattern == "~" || strings.HasPrefix(pattern, "~/") || strings.Contains(pattern, ":/") || strings.Contains("/"+pattern+"/", "/../") {
		return "", message.GlobLeadsOutside
	}
	var parts []string
	add := func(part string) {
		if part != "**" || len(parts) == 0 || parts[len(parts)-1] != "**" {
			parts = append(parts, part)
		}
	}
	// As in .gitignore, a final slash does not anchor. Nor does a final /** in Claude Code, but other tools differ.
	if !strings.Contains(strings.TrimSuffix(pattern, "/"), "/") && pattern != "./" && pattern != "/" {
		add("**")
	}
	for part := range strings.SplitSeq(pattern, "/") {
		switch rest := strings.TrimLeft(part, "*"); {
		case part == "" || part == ".":
		case !strings.HasPrefix(part, "**"):
			add(part)
		case rest == "":
			add("**")
		default:
			add("**")
			add("*" + rest)
		}
	}
	if len(parts) == 0 || strings.HasSuffix(pattern, "/") {
		add("**")
	}
	return strings.Join(parts, "/"), nil
}

func isWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
