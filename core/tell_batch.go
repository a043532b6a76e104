package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	partMark     = "\n[Part %d of %d. The parts may come in any order. Within a priority, the earlier part wins.]\n"
	continuation = "\n## [%s] %.200s, continued\n\n"
)

// A batch is an opening, and entries that are each worth keeping in one piece.
type batch struct {
	opening string
	entries []PromptEntry
}

func batchOf(text string) (m batch) {
	m.opening, m.entries = SplitPrompt(text)
	return m
}

func (m batch) String() string {
	if len(m.entries) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString(m.opening)
	for _, entry := range m.entries {
		text.WriteString(entry.Text)
	}
	return strings.TrimLeft(text.String(), "\n")
}

// parts returns the batch in texts of at most limit bytes, each of which makes sense alone. 0 is no limit.
func (m batch) parts(limit int) []string {
	whole := m.String()
	if whole == "" {
		return nil
	}
	if limit == 0 || len(whole) <= limit {
		return []string{whole}
	}
	if len(m.opening) > limit/4 {
		m.opening = continuedOpening // the user's heading would crowd out the rules
	}
	room := limit - len(m.opening) - len(fmt.Sprintf(partMark, 9999, 9999))
	bodies := []string{""}
	for _, entry := range m.entries {
		for _, piece := range pieces(entry, room) {
			if len(bodies[len(bodies)-1])+len(piece) > room {
				bodies = append(bodies, "")
			}
			bodies[len(bodies)-1] += piece
		}
	}
	for i, body := range bodies {
		bodies[i] = m.opening + fmt.Sprintf(partMark, i+1, len(bodies)) + body
	}
	return bodies
}

// pieces cuts an entry that no part can hold at line ends, or inside a line that is too long for that.
func pieces(entry PromptEntry, room int) (all []string) {
	heading, rest := "", entry.Text
	for len(heading)+len(rest) > room {
		end := room - len(heading)
		if lineEnd := strings.LastIndexByte(rest[:end], '\n'); lineEnd > end/2 {
			end = lineEnd + 1
		}
		for !utf8.RuneStart(rest[end]) {
			end--
		}
		all, rest = append(all, heading+rest[:end]), rest[end:]
		heading = fmt.Sprintf(continuation, cmp.Or(entry.Tier, "Note"), cmp.Or(entry.Name, "The list"))
	}
	return append(all, heading+rest)
}

func joined(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}
