package importer

import (
	"strings"

	"rulesfs/core/rule"
)

// Split cuts a body before each main heading. The main level is the highest at which there are two
// headings or more, so a lone title does not count. Joined, the sections are the body.
func Split(body string) []string {
	var count [7]int
	for line := range rule.Lines(body) {
		level, _ := line.Heading()
		count[level]++
	}
	main := 0
	for level := 6; level >= 1; level-- {
		if count[level] >= 2 || count[level] == 1 && main == 0 && level > 1 {
			main = level
		}
	}
	var sections []string
	start := 0
	for line := range rule.Lines(body) {
		if level, _ := line.Heading(); level > 0 && level <= main && strings.TrimSpace(body[start:line.Offset]) != "" {
			sections = append(sections, body[start:line.Offset])
			start = line.Offset
		}
	}
	return append(sections, body[start:])
}
