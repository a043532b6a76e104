package importer

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
)

func TestNamesRunInRankOrder(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		stems := rapid.SliceOfN(rapid.StringMatching(`[0-9]{0,3}[-aZ_安]{0,3}[a1]`), 1, 14).Draw(t, "stems")
		var parts []*part
		for _, stem := range stems {
			src := &source{path: stem + ".md", rank: rank{number: float64(rapid.IntRange(0, 12).Draw(t, "rank"))}}
			src.addPart(rule.Name(src.path), "", "Text.")
			parts = append(parts, src.parts[0])
		}
		slices.SortStableFunc(parts, func(a, b *part) int { return byRank(a.source, b.source) })
		inOrder := func() bool {
			for i, a := range parts {
				for _, b := range parts[i+1:] {
					if a.rank != b.rank && rule.Compare(a.rule, b.rule) >= 0 {
						return false
					}
				}
			}
			return true
		}
		wasInOrder := inOrder()
		if nameInOrder(parts); !inOrder() {
			t.Fatal("a name outranks one of a higher rank")
		}
		if wasInOrder && slices.ContainsFunc(parts, func(p *part) bool { return p.rule.File != p.path }) {
			t.Fatal("names that were in order have changed")
		}
	})
}
