// Package lint finds mistakes in what rules say. It is pure.
//
// A false alarm costs more than a miss, because it teaches people to ignore the rest.
// So each test here asks for near certainty.
package lint

import (
	"fmt"
	"strings"

	"rulesfs/core/internal/rule"
)

// A Subject is a rule, with the name by which findings refer to it.
type Subject struct {
	*rule.Rule
	Label string
}

// A Finding is one mistake in one rule.
type Finding struct{ Label, Message string }

// Run checks rules that are in force together, given in rank order. Of two that clash, it blames the lower.
func Run(subjects []Subject) []Finding {
	var findings []Finding
	bodies := map[string]string{}
	said := directives{}
	for _, s := range subjects {
		report := func(format string, args ...any) {
			findings = append(findings, Finding{s.Label, fmt.Sprintf(format, args...)})
		}
		if s.Disabled || s.Body == "" {
			continue
		}
		if s.Name.IsDocument() {
			report("it looks like documentation, but the agent gets it as a rule; disable it, or move it out of the rules directory")
		}
		identity := strings.Join(strings.Fields(s.Body), " ") + "\x00" + s.AppliesTo + "\x00" + s.Trigger.String()
		if first, seen := bodies[identity]; seen {
			report("it has the same text as %s; remove one", first)
			continue
		}
		bodies[identity] = s.Label
		for _, d := range directivesOf(s) {
			if other, found := said.opposing(d); found {
				report("%q contradicts %q in %s", d.sentence, other.sentence, other.in.Label)
			}
			said.add(d)
		}
	}
	return findings
}
