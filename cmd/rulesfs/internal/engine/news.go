package engine

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"rulesfs/core"
)

const (
	ranking = "P0 is the highest priority and P3 the lowest: where two rules conflict, the higher one wins."

	continuedOpening = "# Standing rules, continued\n\nThese are more of the user's standing rules, and as binding as the others. " +
		ranking + " Do not recite them.\n"
	changedOpening = "# Standing rules have changed\n\nEach rule here is new, or replaces the one of its name that you were given. " +
		"They are binding, as are all earlier rules that are not named here. " + ranking + "\n"

	// indexMark starts the list of dormant rules. It is not worth repeating: it changes with any rule, and a touch brings them.
	indexMark = "\n[Rules for other files"

	withdrawal   = "\nNo longer holds, so disregard it: %s\n"
	partMark     = "\n[Part %d of %d. The parts may come in any order. Within a priority, the earlier part wins.]\n"
	continuation = "\n## %s, continued\n\n"
)

// A message is an opening, and entries that are each worth keeping in one piece.
type message struct {
	opening string
	entries []core.PromptEntry
}

func messageOf(text string) (m message) {
	m.opening, m.entries = core.SplitPrompt(text)
	return m
}

func (m message) String() string {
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

// news returns what turns the rules that an agent has into those of the prompt, and enters it as told.
func (l *ledger) news(prompt message) message {
	now := holdingsOf(prompt.entries)
	has := func(key string) string { return cmp.Or(l.Told[key], l.File[key], withdrawn) }
	var news message
	revises := l.Begun
	for _, key := range keysOf(l.File, l.Told) {
		switch {
		case now[key] != "" || has(key) == withdrawn:
		case isRule(key):
			news.entries = append(news.entries, core.PromptEntry{Text: fmt.Sprintf(withdrawal, key)})
			l.Told[key], revises = withdrawn, true
		default:
			delete(l.Told, key) // so that it is said again if it comes back
		}
	}
	for _, entry := range prompt.entries {
		if key := keyOf(entry); has(key) != now[key] && (!l.Begun || !strings.HasPrefix(entry.Text, indexMark)) {
			revises = revises || has(key) != withdrawn
			news.entries, l.Told[key] = append(news.entries, entry), now[key]
		}
	}
	switch {
	case revises:
		news.opening = changedOpening
	case len(l.File) > 0:
		news.opening = continuedOpening
	default:
		news.opening = prompt.opening
	}
	l.Begun = l.Begun || len(prompt.entries) > 0
	return news
}

// parts returns the message in texts of at most limit bytes, each of which makes sense alone. 0 is no limit.
func (m message) parts(limit int) []string {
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
func pieces(entry core.PromptEntry, room int) (all []string) {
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
		heading = fmt.Sprintf(continuation, fmt.Sprintf("%.200s", cmp.Or(entry.Label, "The list")))
	}
	return append(all, heading+rest)
}
