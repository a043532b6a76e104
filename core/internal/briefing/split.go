// Package briefing serves agents that are told their rules in instalments. It takes a prompt apart, so that
// two can be compared rule by rule, and it keeps the record of what each agent has.
package briefing

import (
	"regexp"
	"strings"
)

// An Entry is one rule as a prompt shows it, or one of the prompt's own closing notes.
type Entry struct {
	Label string // such as "[P1] go.md", and unique in its prompt; "" for a closing note
	Text  string
}

// No line of a rule can match these, since package prompt escapes its look-alikes.
var (
	label   = regexp.MustCompile(`^(?:## (\[P[0-3]\] .*)|- (\[P[0-3]\] .*?): .*)\n`)
	closing = regexp.MustCompile(`^\[(?:Rules omitted for budget|Some standing rules|Rules for other files)`)
)

// Split returns what stands before a prompt's first entry, and the entries. Joined, they are the prompt.
// It goes by the text alone, so it also reads a prompt that an earlier process left in a file.
func Split(text string) (opening string, entries []Entry) {
	var starts []int
	taken, offset := map[string]bool{}, 0
	for line := range strings.Lines(text) {
		start := offset
		if offset += len(line); strings.HasSuffix(text[:start], "\n\n") {
			start-- // the blank line goes with what follows it
		}
		if closing.MatchString(line) {
			starts, entries = append(starts, start), append(entries, Entry{})
		} else if found := label.FindStringSubmatch(line); found != nil {
			name := found[1] + found[2]
			for taken[name] { // a summary does not show its scope
				name += "'"
			}
			starts, entries, taken[name] = append(starts, start), append(entries, Entry{Label: name}), true
		}
	}
	for i := len(starts) - 1; i >= 0; i-- {
		text, entries[i].Text = text[:starts[i]], text[starts[i]:]
	}
	return text, entries
}
