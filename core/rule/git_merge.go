package rule

import (
	"cmp"
	"slices"
	"strings"

	"rulesfs/core/message"
)

const conflictOpener = "<<<<<<<"

// A side says to which version of a merged file a line belongs.
type side uint8

const (
	both side = iota
	ours
	theirs
	neither // a marker, or the common ancestor that the diff3 style shows
)

// A merge is a file in which git has left conflicts.
type merge struct {
	lines     []string
	sides     []side // of each line
	conflicts []conflict
}

// A conflict spans the lines from its first marker up to, not including, end.
type conflict struct{ start, end int }

// findMerge returns nil for a text with no conflict. It wants all the markers in order, so that a heading's
// underline is not one, and takes a conflict inside a code block for an example, unless a real one precedes it.
func findMerge(text string) *merge {
	if !strings.Contains(text, conflictOpener) {
		return nil
	}
	var m merge
	var start, width int
	within := both
	for line := range Lines(text) {
		at, of := len(m.lines), neither
		switch mark, length := conflictMarker(line.Text); {
		case within == both && mark == '<' && (!line.Code || len(m.conflicts) > 0):
			within, start, width = ours, at, length
		case within == ours && mark == '|' && length == width:
			within = neither
		case (within == ours || within == neither) && mark == '=' && length == width:
			within = theirs
		case within == theirs && mark == '>' && length == width:
			within, m.conflicts = both, append(m.conflicts, conflict{start, at + 1})
		default:
			of = within
		}
		m.lines, m.sides = append(m.lines, line.Text), append(m.sides, of)
	}
	if len(m.conflicts) == 0 {
		return nil
	}
	if within != both {
		clear(m.sides[start:]) // never closed, so only text
	}
	return &m
}

// conflictMarker returns the character of a marker line, and its length, which git can be told to raise.
func conflictMarker(line string) (mark byte, length int) {
	run, _, _ := strings.Cut(line, " ")
	if len(run) < len(conflictOpener) || strings.Trim(run, run[:1]) != "" {
		return 0, 0
	}
	return run[0], len(run)
}

// resolve returns the rule as one side has it, and the line of the merged file that follows that side's header.
func (m *merge) resolve(file string, s side) (r *Rule, headerEnd int) {
	var lines []string
	var origins []int
	for i, line := range m.lines {
		if m.sides[i] == both || m.sides[i] == s {
			lines, origins = append(lines, line), append(origins, i)
		}
	}
	// A conflict on the first line has the byte order mark inside it.
	text := strings.TrimPrefix(strings.Join(lines, "\n")+"\n", utf8BOM)
	r, h := parseText(file, text, nil), readHeader(text)
	for _, f := range h.fields { // a side may hold an older conflict of its own
		if tier, _ := ParseTier(f.text()); f.isPriority() {
			r.Tier = min(r.Tier, tier)
		}
	}
	if h.end > 0 {
		headerEnd = origins[strings.Count(text[:h.end], "\n")-1] + 1
	}
	return r, headerEnd
}

// parse reads the file so that the model loses nothing by either side: of two headers, the stronger claim wins.
func (m *merge) parse(file, text string, textErr error) *Rule {
	a, ourEnd := m.resolve(file, ours)
	b, theirEnd := m.resolve(file, theirs)
	first := m.conflicts[0].start
	if max(ourEnd, theirEnd) <= first {
		r := parseText(file, text, textErr)
		r.warn(message.MergeConflict.With(first + 1))
		return r
	}
	r := parseText(file, "", cmp.Or(textErr, a.Problem, b.Problem))
	r.Tier, r.HasPriority, r.headerInConflict = min(a.Tier, b.Tier), a.HasPriority || b.HasPriority, true
	r.Guards = a.Guards.merged(b.Guards)
	outcome := message.RanksAtHigher.With(r.Tier)
	if r.Problem == nil {
		r.Body, r.Title = m.body(ourEnd, theirEnd), a.Title
		r.Summary, r.MarkedAlways = a.Summary && b.Summary, a.MarkedAlways || b.MarkedAlways
		if a.AppliesTo == b.AppliesTo {
			r.AppliesTo, r.Globs = a.AppliesTo, a.Globs
		}
		if a.AppliesTo == b.AppliesTo && a.Mode == b.Mode {
			r.Mode = a.Mode
		}
		if a.Uses.String() == b.Uses.String() {
			r.Uses = a.Uses
		}
		if a.Trigger.String() == b.Trigger.String() {
			r.Trigger = a.Trigger
		} else {
			outcome = message.TriggersDiffer.With(outcome)
		}
	}
	r.warn(message.HeaderConflict.With(first+1, outcome))
	return r
}

// body returns the lines that follow the header of either side, with the markers of each conflict that has some.
func (m *merge) body(ourEnd, theirEnd int) string {
	textFrom := [...]int{both: min(ourEnd, theirEnd), ours: ourEnd, theirs: theirEnd, neither: len(m.lines)}
	keep := make([]bool, len(m.lines))
	for i, s := range m.sides {
		keep[i] = i >= textFrom[s]
	}
	for _, c := range m.conflicts {
		hasText := slices.Contains(keep[c.start:c.end], true)
		for i := c.start; i < c.end && hasText; i++ {
			keep[i] = keep[i] || m.sides[i] == neither
		}
	}
	var body strings.Builder
	for i, line := range m.lines {
		if keep[i] {
			body.WriteString(line + "\n")
		}
	}
	return trimBlankLines(body.String())
}
