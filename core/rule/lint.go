package rule

import (
	"crypto/sha256"
	"strings"

	"rulesfs/core/message"
)

// This file finds mistakes in what rules say. It is pure.
//
// A false alarm costs more than a miss, because it teaches people to ignore the rest.
// So each test here asks for near certainty.

// A Subject is a rule, with the name by which findings refer to it.
type Subject struct {
	*Rule
	Label string
}

// A Finding is one mistake in one rule.
type Finding struct {
	Label string
	Cause *message.Message
}

// Lint checks rules that are in force together, given in rank order. Of two that clash, it blames the lower.
func Lint(subjects []Subject) []Finding {
	var findings []Finding
	bodies := map[identity]string{}
	said := records{}
	for _, s := range subjects {
		report := func(cause *message.Message) { findings = append(findings, Finding{s.Label, cause}) }
		if s.Body == "" {
			continue
		}
		if s.Name.IsDocument() {
			report(message.LooksLikeDocs.With())
		}
		occasion := s.AppliesTo + "\x00" + s.Trigger.String()
		id := identity{digest(s.Body), occasion}
		if first, seen := bodies[id]; seen {
			report(message.Duplicate.With(first))
			continue
		}
		bodies[id] = s.Label
		contradictions(s, said.of(occasion), func(sentence string, other *witness) {
			report(message.Contradiction.With(sentence, other.sentence, other.label))
		})
	}
	return findings
}

// Two rules of one identity say the same, but for spacing, on the same occasion.
type identity struct {
	words    [sha256.Size]byte
	occasion string
}

func digest(body string) [sha256.Size]byte {
	words := make([]byte, 0, len(body)+1)
	for word := range strings.FieldsSeq(body) {
		words = append(append(words, word...), ' ')
	}
	return sha256.Sum256(words)
}
