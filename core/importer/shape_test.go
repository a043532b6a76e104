package importer

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rulesfs/core/rule"
)

func TestSplitAtMainHeadings(t *testing.T) {
	for _, want := range [][]string{
		{"no headings\n#hashtag\n"},
		{"# Only a title\ntext\n"},
		{"preamble\n", "# A\n## a\n## b\n", "# B\n"},
		{"# Title\nintro\n", "## A\n### a\n### b\n", "## 乙\n"},
		{"## A\n```sh\n## not a heading\n```\n", "## B\n~~~\n# nor this\n~~~\n"},
		{"# Title\n", "## The one section\n"},
	} {
		if got := sections(strings.Join(want, "")); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestConfinedRuleMatchesItsFolderAlone(t *testing.T) {
	t.Parallel()
	headers := []string{"", "---\nalwaysApply: true\nglobs: *.c\n---\n", "---\r\ntrigger: always_on\r\n---\r\n", "---\npaths:\n  - \"*.go\"\n  - \"!gen/**\"\n---\n"}
	rapid.Check(t, func(t *rapid.T) {
		folder := rapid.StringMatching(`[a前!#(\[][a ,;{}()\[\]"'*+@$|:é]{0,5}`).Draw(t, "folder")
		raw := rapid.SampledFrom(headers).Draw(t, "header") + "Text.\n"
		src := &source{under: folder, raw: raw, parsed: rule.Parse("a.md", raw)}
		text, err := src.editHeader()
		if err != nil {
			t.Fatal(err)
		}
		if r := rule.Parse("a.md", text); r.Mode != rule.ByFile || !r.Globs.Match(folder+"/x/y.go") || r.Globs.Match("elsewhere/y.go") {
			t.Fatalf("it is not confined:\n%s", text)
		}
	})
}
