package dsh

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/core"
)

const theirs = "# mine\n- id: llm # why\n  config:\n    key: !!js process.env.KEY\n"

func newHome(t *testing.T) (home, *core.Rules) {
	t.Helper()
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	dir := filepath.Join(t.TempDir(), "a \"b\" #c: 规则")
	rules, err := core.Open(filepath.Join(dir, "rules"), core.Options{})
	must(t, err)
	must(t, os.Mkdir(dir, 0o755))
	t.Setenv("DSH_HOME", dir)
	return home{dir: dir}, rules
}

func reread(t *testing.T) home {
	t.Helper()
	h, err := readHome()
	must(t, err)
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestConnectThenDisconnectGivesBackEveryByte(t *testing.T) {
	for name, c := range map[string]struct{ text, keeps string }{
		"empty":               {},
		"empty list":          {text: "[]\n"},
		"only comments":       {text: "# nothing yet", keeps: "# nothing yet\n"},
		"comments and []":     {text: "# above\n[] # beside\n# below\n", keeps: "# above\n# beside\n# below\n"},
		"rows":                {text: theirs, keeps: theirs},
		"no last newline":     {text: strings.TrimSpace(theirs), keeps: theirs},
		"CRLF and BOM":        {text: "\ufeff- id: a\r\n", keeps: "\ufeff- id: a\r\n# rulesfs"},
		"indented":            {text: "---\n  - id:   a\n", keeps: "  - id:   a\n"},
		"flow":                {text: "[{id: a, key: !!js process.env.KEY}] # mine\n", keeps: "!!js process.env.KEY"},
		"flow with a comment": {text: "[{id: a}] # mine\n", keeps: "# mine"},
		"JSON's escapes":      {text: `- id: "a\/b \\/ \ud83d\ude00"` + "\n", keeps: `- id: "a\/b \\/ \ud83d\ude00"`},
		"JSON's escapes in a flow": {
			text:  `[{a: "x\/y\\/", b: 'x\/y', c: !!js s.split(/\//)}] # x\/y` + "\n",
			keeps: `# x\/y` + "\n" + `- {a: "x/y\\/", b: 'x\/y', c: !!js s.split(/\//)}`,
		},
		"document end": {text: theirs + "...\n", keeps: "# why"},
	} {
		t.Run(name, func(t *testing.T) {
			h, rules := newHome(t)
			must(t, os.WriteFile(h.path(patchFile), []byte(c.text), 0o600))
			must(t, reread(t).install(rules, "/old/rulesfs"))
			must(t, reread(t).install(rules, "/new/rulesfs"))
			connected := reread(t).patch.Text
			r := reread(t).row
			if r == nil || r.Config.Program != agent.ProgramFor(rules, "/new/rulesfs") || !strings.HasPrefix(r.Name, h.moduleURL()+"?v=") || r.overridden || r.disabled ||
				strings.Count(connected, "id: rulesfs") != 1 || !strings.Contains(connected, c.keeps) {
				t.Fatalf("%+v, from:\n%s", r, connected)
			}
			for _, file := range installedFiles() {
				if agent.TextOf(h.dir, file.Name) != file.Text {
					t.Errorf("%s is not installed", file.Name)
				}
			}
			must(t, reread(t).uninstall())
			if entries, _ := os.ReadDir(h.dir); reread(t).patch.Text != c.text || len(entries) != 1 {
				t.Errorf("left %v, with:\n%s", entries, reread(t).patch.Text)
			}
		})
	}
}

func TestDisconnectKeepsLaterEdits(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(string) string
		want string
	}{
		"a row added":     {func(text string) string { return text + theirs }, theirs},
		"a comment added": {func(text string) string { return "# note\n" + text }, "# note\n[]\n"},
		"marks lost":      {func(text string) string { return strings.ReplaceAll(text, beginMark+"\n", "") + "- id: a\n" }, "- id: a\n"},
		"a row inside ours": {
			func(text string) string { return strings.Replace(text, endMark, "    - id: b\n"+endMark, 1) }, "- id: b\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			h, rules := newHome(t)
			must(t, reread(t).install(rules, "/bin/rulesfs"))
			must(t, os.WriteFile(h.path(patchFile), []byte(c.edit(reread(t).patch.Text)), 0o600))
			must(t, reread(t).uninstall())
			if got := reread(t).patch.Text; !strings.Contains(got, c.want) || strings.Contains(got, "rulesfs") {
				t.Errorf("got:\n%s", got)
			}
		})
	}
}

func TestAPatchFileThatCannotBeEditedSafelyIsLeftAlone(t *testing.T) {
	for _, text := range []string{"a: b\n", "- [unclosed\n", "- a\n---\n- b\n", "- a: >\n    folded\n      deeper"} {
		h, rules := newHome(t)
		must(t, os.WriteFile(h.path(patchFile), []byte(text), 0o600))
		if err := reread(t).install(rules, "/bin/rulesfs"); err == nil || !strings.Contains(err.Error(), "cordis.patch.yml") || reread(t).patch.Text != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}
