package rule

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "rulesfs/core/internal/fixture"
)

var (
	sentenceEnd = regexp.MustCompile(`[.;!](?:\s|$)|[。；！]`)
	clauseEnd   = regexp.MustCompile(`[,，]\s*(?:and |but )?`)
	listMarker  = regexp.MustCompile(`^\s*(?:[-*+>]\s+|\d+[.)、]\s*)*`)
	// The first group forbids, and the second demands.
	modalWord = regexp.MustCompile(`(?i)(\b(?:must not|mustn['’]t|must never|never|do not|don['’]t)\b|禁止|严禁|不得|不要|不准|切勿)|(\b(?:must always|must|always)\b|必须|务必|一定要|始终|总是)`)
)

func TestTheScannersMatchTheirDefinitions(t *testing.T) {
	t.Parallel()
	pieces := strings.Split("must|MUST|Never|Always|not|n't|n’t|do|Don|禁止|不|得|必须|一定要|x|_|1|23| | | |\t|.|;|!|。|；|,|，|and |but |-|*|>|)|、", "|")
	rapid.Check(t, func(t *rapid.T) {
		for _, drawn := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14), 20, 20).Draw(t, "lines") {
			line := strings.Join(drawn, "")
			before, m, after, found := cutModal(line)
			if at := modalWord.FindStringSubmatchIndex(line); found != (at != nil) || found && (before != line[:at[0]] || after != line[at[1]:] || m.forbids != (at[2] >= 0)) {
				t.Fatalf("%q: found %v, between %q and %q", line, m, before, after)
			}
			if got := trimListMarkers(line); got != listMarker.ReplaceAllString(line, "") {
				t.Fatalf("%q: without markers, %q", line, got)
			}
			if got := slices.Collect(sentences(line)); !slices.Equal(got, sentenceEnd.Split(line, -1)) {
				t.Fatalf("%q: sentences %q", line, got)
			}
			want := clauseEnd.Split(line, -1)
			if slices.ContainsFunc(want, func(clause string) bool { return !modalWord.MatchString(clause) }) {
				want = []string{line}
			}
			if got := clauses(line); !slices.Equal(got, want) {
				t.Fatalf("%q: clauses %q", line, got)
			}
		}
	})
}
