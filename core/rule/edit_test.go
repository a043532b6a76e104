package rule

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "rulesfs/core/internal/fixture"
)

func TestANewTierChangesOneLine(t *testing.T) {
	for before, want := range map[string]string{
		"x":                                      "---\npriority: 0\n---\nx",
		"x\r\n":                                  "---\r\npriority: 0\r\n---\r\nx\r\n",
		"\ufeffx\n":                              "\ufeff---\npriority: 0\n---\nx\n",
		"---\nglobs: *.ts\n---\nx":               "---\npriority: 0\nglobs: *.ts\n---\nx",
		"---\nPriority: 'low'  # keep\n---\nx":   "---\nPriority: 0  # keep\n---\nx",
		"---\r\n优先级：低\r\n---\r\nx":               "---\r\n优先级: 0\r\n---\r\nx",
		"---\nmeta:\n  priority: 3\n---\nx":      "---\npriority: 0\nmeta:\n  priority: 3\n---\nx",
		"---\npriority: high\n---\npriority: 3":  "---\npriority: 0\n---\npriority: 3",
		"---\npriority: critical\n---\nas it is": "---\npriority: critical\n---\nas it is",
		"---\nProse.\n---\nx":                    "---\npriority: 0\n---\n---\nProse.\n---\nx",
	} {
		if got, err := WithTier(before, 0); got != want || err != nil {
			t.Errorf("%q became %q, %v; want %q", before, got, err, want)
		}
	}
}

// checkEdit holds for any bytes at all. It returns whether the file could be moved.
func checkEdit(t interface{ Fatalf(string, ...any) }, raw string, tier Tier) bool {
	before := Parse("a.md", raw)
	edited, err := WithTier(raw, tier)
	if err != nil {
		return false
	}
	if after := Parse("a.md", edited); after.Tier != tier || after.Body != before.Body {
		t.Fatalf("%q became %q: tier %s, body %q", raw, edited, after.Tier, after.Body)
	}
	oldText, _ := decode(raw)
	newText, _ := decode(edited)
	old, now := rawLines(oldText), rawLines(newText)
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	gainedHeader := len(old) == 0 && len(now) == 3
	// An old value that stood on the lines below its key goes with it.
	lostOtherKey := len(old) > 1 && slices.ContainsFunc(old[1:], func(line string) bool {
		key, _ := cutKey(line)
		return key != "" && len(indent(line)) <= len(indent(old[0])) && !strings.HasPrefix(strings.TrimSpace(line), "-")
	})
	if len(now) > 1 && !gainedHeader || lostOtherKey || len(old) > 0 && !before.HasPriority {
		t.Fatalf("%q: lines %q became %q", raw, old, now)
	}
	return true
}

func FuzzWithTier(f *testing.F) {
	for _, seed := range []string{
		"", "x", "---\n---\n", "---\npriority: 1\n---\nx\n", "\ufeff\n---\r\nglobs: *.ts\r\n优先级：高 # c\r\n---\r\nx",
		"---\npriority:\n  - 1\nx: y\n---\nx", "---\n{priority: 1}\n---\n", "---\na: &x 1\npriority: *x\n---\n", utf16("---\npriority: 3\n---\n中"),
	} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, raw string, tier uint8) { checkEdit(t, raw, Tier(tier%4)) })
}

func TestEveryLikelyHeaderCanBeMoved(t *testing.T) {
	headerLine := rapid.SampledFrom([]string{
		"priority: 1", "priority:3", "PRIORITY: 'low'", "优先级：高", "priority: 99 # big", "globs: *.ts", "globs:", "description: a: b",
		"description: |\n  priority: 0\n  text", "paths:\n  - a\n  - b", "alwaysApply: false", "# comment", "", "match: [a, b]", "stray words",
	})
	bodyLine := rapid.SampledFrom([]string{"---", "priority: 0", "# 标题", "text", "", "```"})
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(bodyLine, 0, 5).Draw(t, "body")
		if rapid.Bool().Draw(t, "has a header") {
			lines = slices.Concat([]string{"---"}, rapid.SliceOfN(headerLine, 0, 5).Draw(t, "header"), []string{"---"}, lines)
		}
		raw := rapid.SampledFrom([]string{"", "\ufeff", "\n"}).Draw(t, "start") + strings.Join(lines, "\n")
		raw = strings.ReplaceAll(raw, "\n", rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end"))
		if !checkEdit(t, raw, Tier(rapid.IntRange(0, 3).Draw(t, "tier"))) {
			t.Fatalf("%q cannot be moved", raw)
		}
	})
}

func TestWithGlobs(t *testing.T) {
	const list = `["web/**", "!web/*.{a,b}"]`
	for before, want := range map[string]string{
		"body\n":                                   "globs: " + list,
		fileWith("alwaysApply: false"):             "globs: " + list + "\nalwaysApply: false",
		fileWith("globs: *.ts # why\nx: y"):        "globs: " + list + " # why\nx: y",
		fileWith("paths:\n  - a\n  - b\nglobs: c"): "paths: " + list + "\nglobs: []",
		fileWith("trigger: always_on\npaths:\n  - a\nalwaysApply: yes"): "trigger: glob\npaths: " + list + "\nalwaysApply: false",
		fileWith("globs: [\n  a,\n]\nx: y"):                             "globs: " + list + "\nx: y",
	} {
		if got, err := WithGlobs(before, []string{"web/**", "!web/*.{a,b}"}); got != fileWith(want) {
			t.Errorf("%q became %q, %v", before, got, err)
		}
	}
	if _, err := WithGlobs("body", []string{"{"}); err == nil {
		t.Error("a pattern that cannot be read was written")
	}
}
