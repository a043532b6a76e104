package session

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"rulesfs/core/prompt"
)

func TestPartsFitAndLoseNoByte(t *testing.T) {
	const opening = "Opening.\n"
	marks := regexp.MustCompile(`(?s)^Opening\.\n(\n\[Part \d+ of \d+\.[^\n]*\n)?(\n## \[P1\] r, continued\n\n)?`)
	rapid.Check(t, func(t *rapid.T) {
		var all []*Holding
		for range rapid.IntRange(1, 6).Draw(t, "rules") {
			line := strings.Repeat(rapid.SampledFrom([]string{"a", "字", "ab\n"}).Draw(t, "unit"), rapid.IntRange(1, 1500).Draw(t, "length"))
			all = append(all, holding(prompt.Entry{Name: "r", Label: "r", Tier: 1, Text: "\n## [P1] r\n\n" + line + "\n"}, Cause{}))
		}
		limit, again, completed := rapid.IntRange(1500, 5000).Draw(t, "limit"), opening, 0
		for _, part := range split(opening, all, limit) {
			if len(part.Text) > limit || !utf8.ValidString(part.Text) {
				t.Fatalf("a part of %d bytes: %q", len(part.Text), part.Text)
			}
			again, completed = again+marks.ReplaceAllString(part.Text, ""), completed+len(part.Keys)
			if !strings.HasPrefix(again, join(opening, all[:completed])) {
				t.Fatalf("%d rules count as given after %q", completed, again)
			}
		}
		if again != join(opening, all) || completed != len(all) {
			t.Fatalf("the parts add up to %q", again)
		}
	})
}
