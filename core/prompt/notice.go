package prompt

import (
	"fmt"
	"strings"

	"rulesfs/core/rule"
)

// noticeReserve is held back from the rules whether or not a notice is needed.
const noticeReserve = 256

// maxNotice keeps a long list of names from costing more than the rules that it stands for.
const maxNotice = 2048

// trouble tells the model that a directory cannot be read. It leaves the rest of the reserve to the counts.
func trouble(sources []Source, room int) string {
	var dirs []string
	for _, source := range sources {
		if source.Troubled {
			dirs = append(dirs, escapeField(source.Dir))
		}
	}
	if len(dirs) == 0 {
		return ""
	}
	const format, forCounts = "\n[Some standing rules%s cannot be read now, so they may be missing or out of date. Tell the user so.]\n", 80
	if text := fmt.Sprintf(format, " in "+strings.Join(dirs, " and ")); len(text) <= min(room, maxNotice)-forCounts {
		return text
	}
	return fmt.Sprintf(format, "")
}

// lacking is what the end of the prompt has to say of the rules that have no text in it.
type lacking struct {
	omitted, unreadable roll
	omitsFrom           []bool  // by source
	unmatched           []entry // dormant, since no file matches
}

func (l *lacking) add(e *entry) {
	switch {
	case e.State == Omitted:
		l.omitted.add(e.Rule)
		l.omitsFrom[e.Source] = true
	case e.State == Unreadable:
		l.unreadable.add(e.Rule)
	case e.reason == noMatch:
		l.unmatched = append(l.unmatched, *e)
	}
}

// notice tells the model what it is missing, in at most room bytes: first the counts,
// then where to read the rules, then as many names as fit.
func (l *lacking) notice(sources []Source, room int) string {
	if l.omitted.count == 0 && l.unreadable.count == 0 {
		return ""
	}
	omitted := fmt.Sprintf("\n[Rules omitted for budget: %d", l.omitted.count)
	unreadable, where := "", ""
	if l.unreadable.count > 0 {
		unreadable = fmt.Sprintf(". Unreadable rules: %d", l.unreadable.count)
	}
	room = min(room, maxNotice) - len(omitted) - len(unreadable) - len("]\n")

	var dirs []string
	for i, source := range sources {
		if l.omitsFrom[i] {
			dirs = append(dirs, escapeField(source.Dir))
		}
	}
	// Paths may take most of the reserve, but must leave room for a name.
	if text := ". Read them in " + strings.Join(dirs, " and "); len(dirs) > 0 && len(text) <= room-32 {
		where = text
		room -= len(text)
	}
	unreadableRoom := room
	if l.omitted.count > 0 {
		unreadableRoom /= 2
	}
	unreadableNames := l.unreadable.names(unreadableRoom)
	omittedNames := l.omitted.names(room - len(unreadableNames))
	return omitted + omittedNames + where + unreadable + unreadableNames + "]\n"
}

// A roll counts some rules, and keeps the names of as many as a notice could hold.
type roll struct {
	count int
	first []rule.Name
	bytes int
}

func (r *roll) add(one *rule.Rule) {
	if r.count++; r.bytes < maxNotice {
		r.first, r.bytes = append(r.first, one.Name), r.bytes+len(one.Name)+len(", ")
	}
}

// names returns " (a.md, b.md, ...)" in at most room bytes.
func (r *roll) names(room int) string {
	var list []string
	room -= len(" (...)")
	for _, name := range r.first {
		shown := escapeField(string(name))
		if room -= len(shown) + len(", "); room < 0 {
			break
		}
		list = append(list, shown)
	}
	if len(list) == 0 {
		return ""
	}
	if len(list) < r.count {
		list = append(list, "...")
	}
	return " (" + strings.Join(list, ", ") + ")"
}
