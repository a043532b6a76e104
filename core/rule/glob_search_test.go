package rule

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "rulesfs/core/internal/fixture"
)

func TestSearchAgreesWithMatch(t *testing.T) {
	joined := func(separator string, parts *rapid.Generator[string]) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(parts, 1, 3), func(parts []string) string { return strings.Join(parts, separator) })
	}
	pattern := joined("/", rapid.SampledFrom([]string{"a", "b", "*", "**", "*.x", "a.*", ".*", "a*.x", "[ab]", "[a].x", "a[!q]b", "{a,b.x}", "?", "**.y", "A.X"}))
	path := joined("/", rapid.SampledFrom([]string{"a", "b", "A.x", "b.x", ".x", "a.b.y", "[ab]", "[a].x"}))
	rapid.Check(t, func(t *rapid.T) {
		var sets []*Globs
		for range 8 {
			patterns := rapid.SliceOfN(pattern, 1, 2).Draw(t, "patterns")
			if rapid.Bool().Draw(t, "negated") {
				patterns[0] = "!" + patterns[0]
			}
			if set, err := NewGlobs(patterns); err != nil {
				t.Fatal(err)
			} else if set != nil {
				sets = append(sets, set)
			}
		}
		search := NewSearch(sets)
		for _, path := range rapid.SliceOfN(path, 8, 8).Draw(t, "paths") {
			got := slices.Collect(search.Matching(path))
			for i, set := range sets {
				if slices.Contains(got, i) != set.Match(path) {
					t.Fatalf("%s on %s: Match says %t", set, path, set.Match(path))
				}
			}
		}
	})
}
