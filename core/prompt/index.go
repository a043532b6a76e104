package prompt

import (
	"fmt"
	"strings"
)

const indexHeading = "\n[Rules for other files. Before you create or change a file that matches, read its rule.]\n"

// index lists the rules that no file here matches, highest first, in at most room bytes. It counts those that it has no room for.
func index(unmatched []entry, room int) string {
	if len(unmatched) == 0 || room < len(indexHeading) {
		return ""
	}
	lines, size := make([]string, len(unmatched)), len(indexHeading)
	for i, e := range unmatched {
		lines[i] = "- " + escapeField(e.Rule.Globs.String()) + ": " + e.path() + "\n"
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
