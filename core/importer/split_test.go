package importer

import (
	"slices"
	"strings"
	"testing"
)

func TestSplitAtMainHeadings(t *testing.T) {
	for _, sections := range [][]string{
		{"no headings\n#hashtag\n"},
		{"# Only a title\ntext\n"},
		{"preamble\n", "# A\n## a\n## b\n", "# B\n"},
		{"# Title\nintro\n", "## A\n### a\n### b\n", "## 乙\n"},
		{"## A\n```sh\n## not a heading\n```\n", "## B\n~~~\n# nor this\n~~~\n"},
		{"# Title\n", "## The one section\n"},
	} {
		if got := Split(strings.Join(sections, "")); !slices.Equal(got, sections) {
			t.Errorf("got %q, want %q", got, sections)
		}
	}
}
