package prompt

import (
	"fmt"
	"strings"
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

// notice tells the model what it is missing, in at most room bytes: first the counts,
// then where to read the rules, then as many names as fit.
func notice(sources []Source, fates []Fate, room int) string {
	var counts [Unreadable + 1]int
	omitsFrom := make([]bool, len(sources))
	for _, fate := range fates {
		counts[fate.State]++
		omitsFrom[fate.Source] = omitsFrom[fate.Source] || fate.State == Omitted
	}
	if counts[Omitted] == 0 && counts[Unreadable] == 0 {
		return ""
	}
	omitted := fmt.Sprintf("\n[Rules omitted for budget: %d", counts[Omitted])
	unreadable, where := "", ""
	if counts[Unreadable] > 0 {
		unreadable = fmt.Sprintf(". Unreadable rules: %d", counts[Unreadable])
	}
	room = min(room, maxNotice) - len(omitted) - len(unreadable) - len("]\n")

	var dirs []string
	for i, source := range sources {
		if omitsFrom[i] {
			dirs = append(dirs, escapeField(source.Dir))
		}
	}
	// Paths may take most of the reserve, but must leave room for a name.
	if text := ". Read them in " + strings.Join(dirs, " and "); len(dirs) > 0 && len(text) <= room-32 {
		where = text
		room -= len(text)
	}
	unreadableRoom := room
	if counts[Omitted] > 0 {
		unreadableRoom /= 2
	}
	unreadableNames := names(fates, Unreadable, counts[Unreadable], unreadableRoom)
	omittedNames := names(fates, Omitted, counts[Omitted], room-len(unreadableNames))
	return omitted + omittedNames + where + unreadable + unreadableNames + "]\n"
}

// names returns " (a.md, b.md, ...)" for the count rules in a state, in at most room bytes.
func names(fates []Fate, state State, count, room int) string {
	var list []string
	room -= len(" (...)")
	for _, fate := range fates {
		if len(list) == count {
			break
		}
		if fate.State != state {
			continue
		}
		name := escapeField(string(fate.Rule.Name))
		if room -= len(name) + len(", "); room < 0 {
			break
		}
		list = append(list, name)
	}
	if len(list) == 0 {
		return ""
	}
	if len(list) < count {
		list = append(list, "...")
	}
	return " (" + strings.Join(list, ", ") + ")"
}
