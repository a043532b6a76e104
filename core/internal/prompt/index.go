package prompt

import (
	"fmt"
	"strings"
)

const indexHeading = "\n[Rules for other files. Before you create or change a file that matches, read its rule.]\n"

// index lists the rules that no file here matches, highest first, in at most room bytes. It counts those that it has no room for.
func index(sources []Source, fates []Fate, room int) string {
	var lines []string
	size := len(indexHeading)
	for _, fate := range fates {
		if fate.State == Dormant && fate.Rule.Trigger == nil {
			line := "- " + escapeField(fate.Rule.Globs.String()) + ": " + entry{fate, &sources[fate.Source]}.path() + "\n"
			lines, size = append(lines, line), size+len(line)
		}
	}
	more := func(count int) string {
		return fmt.Sprintf("- and %d more, which `rulesfs list --state dormant` names\n", count)
	}
	switch {
	case len(lines) == 0:
		return ""
	case size <= room:
		return indexHeading + strings.Join(lines, "")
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
