package session

import (
	"regexp"
	"slices"
	"strings"
)

// This file serves agents that are told their rules in instalments. It takes a prompt apart, so that
// two can be compared rule by rule, and it keeps the record of what each agent has.

// An Entry is one rule as a prompt shows it, or one of the prompt's own closing notes.
type Entry struct {
	// Name is a rule's name, with what tells it from others of that name: "go.md (this session)". It is "" for a note.
	Name string
	Tier string // "P0" to "P3"
	Text string
}

// No line of a rule can match these, since package prompt escapes its look-alikes.
var (
	heading = regexp.MustCompile(`^## \[(P[0-3])\] (.*)\n`)
	summary = regexp.MustCompile(`^- \[(P[0-3])\] (.*?): .* \(read (.*) when it is relevant.*\n`)
	closing = regexp.MustCompile(`^\[(?:Rules omitted for budget|Some standing rules|Rules for other files)`)
)

// Split returns what stands before a prompt's first entry, and the entries. Joined, they are the prompt.
// It goes by the text alone, so it also reads a prompt that an earlier process left in a file.
func Split(text string) (opening string, entries []Entry) {
	var starts []int
	offset := 0
	for line := range strings.Lines(text) {
		start := offset
		offset += len(line)
		if entry, ok := startedBy(line); ok {
			if strings.HasSuffix(text[:start], "\n\n") {
				start-- // the blank line goes with what follows it
			}
			starts, entries = append(starts, start), append(entries, entry)
		}
	}
	for i, start := range slices.Backward(starts) {
		text, entries[i].Text = text[:start], text[start:]
	}
	return text, entries
}

func startedBy(line string) (Entry, bool) {
	if found := heading.FindStringSubmatch(line); found != nil {
		return Entry{Name: found[2], Tier: found[1]}, true
	}
	if found := summary.FindStringSubmatch(line); found != nil {
		return Entry{Name: found[2] + " (the line about " + found[3] + ")", Tier: found[1]}, true
	}
	return Entry{}, closing.MatchString(line)
}
