package report

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"rulesfs/core"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

func TestColumnsAlignWhateverTheScript(t *testing.T) {
	status := core.Status{Budget: 1024}
	for _, name := range []string{"a.md", "代码风格.md", "é😀.md", "esc\x1b[31m.md"} {
		status.Rules = append(status.Rules, core.RuleStatus{Name: name, Scope: rule.Global, Tier: "p1", State: prompt.Included, Title: strings.Repeat("长", 90)})
	}
	var out strings.Builder
	Printer{Out: &out, Width: 80}.Status(status)
	columns := map[int]int{}
	for line := range strings.Lines(out.String()) {
		if before, _, isRow := strings.Cut(line, "included"); isRow {
			columns[uniseg.StringWidth(before)]++
		}
		if uniseg.StringWidth(line) > 80 || strings.Contains(line, "\x1b") {
			t.Errorf("too wide, or not plain: %q", line)
		}
	}
	if len(columns) != 1 {
		t.Errorf("the states start in columns %v:\n%s", columns, &out)
	}
}
