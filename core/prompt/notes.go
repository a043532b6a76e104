package prompt

import (
	"fmt"
	"slices"
	"strings"

	"rulesfs/core/rule"
)

// noteReserve is held back from the rules whether or not a notice is needed.
const noteReserve = 256

// maxNotice keeps a long list of names from costing more than the rules that it stands for.
const maxNotice = 2048

// trouble tells the model that a directory cannot be read. It leaves the rest of the reserve to the counts.
func trouble(sources []Source, room int) string {
	var dirs []string
	troubled := false
	for _, source := range sources {
		if troubled = troubled || source.Troubled; source.Troubled && !source.Waits {
			dirs = append(dirs, escapeField(source.Dir))
		}
	}
	switch {
	case troubled:
	case slices.ContainsFunc(sources, func(s Source) bool { return s.Orphans }):
		return "\n[Some standing rules, of another clone, wait until the user runs `rulesfs trust`. " +
			"Tell the user so.]\n"
	default:
		return ""
	}
	const format = "\n[Some standing rules%s cannot be read now, so they may be " +
		"missing or out of date. Tell the user so.]\n"
	const forCounts = 80
	text := fmt.Sprintf(format, " in "+strings.Join(dirs, " and "))
	if len(dirs) > 0 && len(text) <= min(room, maxNotice)-forCounts {
		return text
	}
	return fmt.Sprintf(format, "")
}

// The keys of a prompt's notes.
const (
	OmittedNote = "/omitted"
	TroubleNote = "/trouble"
	IndexNote   = "/index"
	UnusedNote  = "/unused"
)

// missing is what the end of the prompt has to say of the rules that have no text in it.
type missing struct {
	omitted, unreadable nameList
	omittedFrom         []bool    // by source
	unmatched           []indexed // dormant, since no file matches
	unused              int       // dormant, since nothing here uses their technologies
}

type indexed struct {
	rule   *rule.Rule
	source *Source
}

// notes returns the closing notes, in at most room bytes.
func (m *missing) notes(sources []Source, room int) (notes []Entry) {
	troubled := trouble(sources, room)
	unused := m.unusedLine(room - len(troubled))
	room -= len(troubled) + len(unused)
	omitted := m.notice(sources, room)
	dormant := index(m.unmatched, room-len(omitted))
	notes = []Entry{
		Note(OmittedNote, omitted), Note(TroubleNote, troubled), Note(UnusedNote, unused), Note(IndexNote, dormant),
	}
	return slices.DeleteFunc(notes, func(note Entry) bool { return note.Text == "" })
}

func (m *missing) add(e *Entry) {
	switch {
	case e.State == Omitted:
		m.omitted.add(e.Rule)
		m.omittedFrom[e.Source] = true
	case e.State == Unreadable:
		m.unreadable.add(e.Rule)
	case e.reason == noMatch:
		m.unmatched = append(m.unmatched, indexed{e.Rule, e.source})
	case e.reason == unused:
		m.unused++
	}
}

// unusedLine leaves room for the notice, which is of rules that do apply.
func (m *missing) unusedLine(room int) string {
	const forNotice = 140
	const format = "\n[Rules for technologies not used here: %d. `rulesfs list --state dormant` names them.]\n"
	line := fmt.Sprintf(format, m.unused)
	if m.omitted.count+m.unreadable.count > 0 {
		room -= forNotice
	}
	if m.unused == 0 || len(line) > room {
		return ""
	}
	return line
}

// notice tells the model what it is missing, in at most room bytes: first the counts,
// then where to read the rules, then as many names as fit.
func (m *missing) notice(sources []Source, room int) string {
	if m.omitted.count == 0 && m.unreadable.count == 0 {
		return ""
	}
	omitted := fmt.Sprintf("\n[Rules omitted for budget: %d", m.omitted.count)
	unreadable, where := "", ""
	if m.unreadable.count > 0 {
		unreadable = fmt.Sprintf(". Unreadable rules: %d", m.unreadable.count)
	}
	room = min(room, maxNotice) - len(omitted) - len(unreadable) - len("]\n")

	var dirs []string
	for i, source := range sources {
		if m.omittedFrom[i] && source.Waits { // that directory has text that nobody has read
			dirs = nil
			break
		} else if m.omittedFrom[i] {
			dirs = append(dirs, escapeField(source.Dir))
		}
	}
	// Paths may take most of the reserve, but must leave room for a name.
	if text := ". Read them in " + strings.Join(dirs, " and "); len(dirs) > 0 && len(text) <= room-32 {
		where = text
		room -= len(text)
	}
	unreadableRoom := room
	if m.omitted.count > 0 {
		unreadableRoom /= 2
	}
	unreadableNames := m.unreadable.names(unreadableRoom)
	omittedNames := m.omitted.names(room - len(unreadableNames))
	return omitted + omittedNames + where + unreadable + unreadableNames + "]\n"
}

// A nameList counts some rules, and keeps the names of as many as a notice could hold.
type nameList struct {
	count int
	first []rule.Name
	bytes int
}

func (r *nameList) add(one *rule.Rule) {
	r.count++
	if r.bytes < maxNotice {
		r.first, r.bytes = append(r.first, one.Name), r.bytes+len(one.Name)+len(", ")
	}
}

// names returns " (a.md, b.md, ...)" in at most room bytes.
func (r *nameList) names(room int) string {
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

const indexHeading = "\n[Rules for other files. Before you create or change a file that matches, read its rule.]\n"

// index lists the rules that no file here matches, highest first, in at most room bytes, and counts the rest.
func index(unmatched []indexed, room int) string {
	if len(unmatched) == 0 || room < len(indexHeading) {
		return ""
	}
	lines, size := make([]string, len(unmatched)), len(indexHeading)
	for i, e := range unmatched {
		lines[i] = "- " + escapeField(e.rule.Globs.String()) + ": " + e.source.path(e.rule) + "\n"
		size += len(lines[i])
	}
	if size <= room {
		return indexHeading + strings.Join(lines, "")
	}
	more := func(count int) string {
		return fmt.Sprintf("- and %d more, which `rulesfs list --state dormant` names\n", count)
	}
	if room -= len(indexHeading) + len(more(len(lines))); room < 0 {
		return ""
	}
	var kept []string
	for _, line := range lines {
		if len(line) <= room {
			kept, room = append(kept, line), room-len(line)
		}
	}
	return indexHeading + strings.Join(kept, "") + more(len(lines)-len(kept))
}
