package rule

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func findingsOf(texts ...string) []Finding {
	var subjects []Subject
	for i, text := range texts {
		name := fmt.Sprint(i, ".md")
		subjects = append(subjects, Subject{Parse(name, text), name})
	}
	return Lint(subjects)
}

func TestFindings(t *testing.T) {
	for _, c := range [][]string{
		{"contradicts", "You must use tabs.", "- **Never** use tabs"},
		{"contradicts", "Always squash the commits before a merge.", "Do not squash commits before a merge!"},
		{"contradicts", "必须使用分号。", "1. 禁止用分号"},
		{"contradicts", "提交信息必须用中文", "提交信息不得用中文。"},
		{"contradicts", "Always use tabs, never use spaces.", "Always use spaces."},
		{"contradicts", "Always rebase.\nNever rebase."},
		{"same text as 0.md", "Be brief.\n", "---\npriority: 0\n---\nBe  brief.\r\n"},
	} {
		if got := findingsOf(c[1:]...); len(got) != 1 || !strings.Contains(got[0].Cause.Error(), c[0]) {
			t.Errorf("%q: got %q", c[1:], got)
		}
	}
}

func TestNoFalseAlarms(t *testing.T) {
	for _, texts := range [][]string{
		{"Always use tabs, never use spaces."},
		{"必须用 pnpm，禁止用 npm。"},
		{"Never force-push.", "You must not force-push."},
		{"In tests, always use mocks.", "Never use mocks."},
		{"Always use mocks in tests.", "Never use mocks in production."},
		{"Always use ===.", "Never use ==."},
		{"## Go\nAlways use tabs.\n## Python\nNever use tabs."},
		{"---\nglobs: *.go\n---\nAlways use tabs.", "---\nglobs: *.py\n---\nNever use tabs."},
		{"Always use tabs.", "```\nNever use tabs.\n```"},
		{"Always do this:", "Never do this:"},
		{"Don't always use tabs.", "Always use tabs."},
		{"<<<<<<< HEAD\na\n=======\nb\n>>>>>>> theirs\n"}, // the rule's own warning names it
	} {
		if got := findingsOf(texts...); len(got) > 0 {
			t.Errorf("%q: got %q", texts, got)
		}
	}
}

func TestModalWordsAreFoundAsTheirDefinitionSays(t *testing.T) {
	// The first group forbids, and the second demands.
	modalWord := regexp.MustCompile(`(?i)(\b(?:must not|mustn['’]t|must never|never|do not|don['’]t)\b|禁止|严禁|不得|不要|不准|切勿)|(\b(?:must always|must|always)\b|必须|务必|一定要|始终|总是)`)
	pieces := strings.Split("must|MUST|Never|Always|not|n't|n’t|do|Don|禁止|不|得|必须|一定要|x|_|1| | | |\t|.|。|,|-", "|")
	rapid.Check(t, func(t *rapid.T) {
		for _, drawn := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14), 20, 20).Draw(t, "lines") {
			line := strings.Join(drawn, "")
			before, m, after := cutModal(line)
			at, found := modalWord.FindStringSubmatchIndex(line), m.word != ""
			if found != (at != nil) || found && (before != line[:at[0]] || after != line[at[1]:] || m.forbids != (at[2] >= 0)) {
				t.Fatalf("%q: found %v, between %q and %q", line, m, before, after)
			}
		}
	})
}
