package importer

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "rulesfs/core/internal/fixture"
	"rulesfs/core/rule"
)

func TestArrangeMakesNamesRunInRankOrder(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		stems := rapid.SliceOfN(rapid.StringMatching(`[0-9]{0,3}[-aZ_安]{0,3}[a1]`), 1, 14).Draw(t, "stems")
		var parts []*part
		for _, stem := range stems {
			src := &source{name: rule.Name(stem + ".md"), rank: rank{number: float64(rapid.IntRange(0, 12).Draw(t, "rank"))}}
			src.addPart("", "Text.")
			parts = append(parts, src.parts[0])
		}
		slices.SortStableFunc(parts, func(a, b *part) int { return a.rank.compare(b.rank) })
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
		if arrange(parts); !inOrder() {
			t.Fatal("a name outranks one of a higher rank")
		}
		if wasInOrder && slices.ContainsFunc(parts, func(p *part) bool { return p.rule.Name != p.name }) {
			t.Fatal("names that were in order have changed")
		}
	})
}

func TestConfinedRuleMatchesItsFolderAlone(t *testing.T) {
	t.Parallel()
	headers := []string{"", "---\nalwaysApply: true\nglobs: *.c\n---\n", "---\r\ntrigger: always_on\r\n---\r\n", "---\npaths:\n  - \"*.go\"\n  - \"!gen/**\"\n---\n"}
	rapid.Check(t, func(t *rapid.T) {
		folder := rapid.StringMatching(`[a前!#(\[][a ,;{}()\[\]"'*+@$|:é]{0,5}`).Draw(t, "folder")
		raw := rapid.SampledFrom(headers).Draw(t, "header") + "Text.\n"
		src := &source{candidate: candidate{under: folder}, parsed: rule.Parse("a.md", raw)}
		text, err := src.confine(raw)
		if err != nil {
			t.Fatal(err)
		}
		if r := rule.Parse("a.md", text); r.Mode != rule.ByFile || !r.Globs.Match(folder+"/x/y.go") || r.Globs.Match("elsewhere/y.go") {
			t.Fatalf("it is not confined:\n%s", text)
		}
	})
}
