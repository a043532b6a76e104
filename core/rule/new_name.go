package rule

import (
	"fmt"
	"path"
	"strconv"
	"strings"
	"unicode"
)

// This file makes up the names of rules that come without one.

const maxSlug = 36

// NextName returns a name in a folder that starts with the number after the highest there, and goes on with the start of text.
func NextName(folder string, neighbours []*Rule, text string) Name {
	last := 0
	for _, r := range neighbours {
		digits, _, _ := strings.Cut(r.Name.Base(), "-")
		if n, err := strconv.Atoi(digits); err == nil && len(digits) < 8 { // longer ones are dates
			last = max(last, n)
		}
	}
	return Name(path.Join(folder, fmt.Sprintf("%03d-%s.md", last+1, slug(text))))
}

// NameVariant returns the nth name to try when a name is taken, from 2.
func NameVariant(name Name, n int) Name {
	ext := path.Ext(name.Base())
	return Name(path.Join(name.Folder(), fmt.Sprintf("%s-%d%s", Clip(strings.TrimSuffix(name.Base(), ext), 200), n, ext)))
}

// slug makes the start of a text into a part of a file name that no shell needs quoted.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(Clip(text, 4*maxSlug)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if len(words) == 0 {
		return "rule"
	}
	name := Clip(words[0], maxSlug)
	for _, word := range words[1:] {
		if len(name)+1+len(word) > maxSlug {
			break
		}
		name += "-" + word
	}
	return name
}
