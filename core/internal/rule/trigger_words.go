package rule

import (
	"strconv"
	"strings"
)

// Wants says what a call must hold for the trigger to fire: `"pip" and "install", but not "uvx"`. It is "" for no trigger.
func (t *Trigger) Wants() string {
	if t == nil {
		return ""
	}
	quoted := func(patterns []pattern, joint string) string {
		words := make([]string, len(patterns))
		for i, p := range patterns {
			words[i] = strconv.Quote(p.String())
		}
		return strings.Join(words, joint)
	}
	if len(t.unless) == 0 {
		return quoted(t.match, " and ")
	}
	return quoted(t.match, " and ") + ", but not " + quoted(t.unless, " or ")
}
