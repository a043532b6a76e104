package dsh

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulesfs/core"
)

const theirs = "# mine\n- id: llm # why\n  config:\n    key: !!js process.env.KEY\n"

func newHome(t *testing.T) (Home, *core.Rules) {
	t.Helper()
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	dir := filepath.Join(t.TempDir(), "a \"b\" #c: 规则")
	rules, err := core.Open(filepath.Join(dir, "rules"), core.Options{})
	must(t, err)
	must(t, os.Mkdir(dir, 0o755))
	return Home(dir), rules
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func patchOf(t *testing.T, home Home) string {
	t.Helper()
	text, _, err := read(home.Patch())
	must(t, err)
	return text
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
			home, rules := newHome(t)
			must(t, os.WriteFile(home.Patch(), []byte(c.text), 0o600))
			must(t, home.Connect(rules, "/old/rulesfs"))
			must(t, home.Connect(rules, "/new/rulesfs"))
			connected := patchOf(t, home)
			installed, err := home.Installed()
			if err != nil || *installed != (Installation{Binary: "/new/rulesfs", Rules: rules.Dir(), StateHome: core.StateHome(rules), Plugin: home.Plugin()}) ||
				strings.Count(connected, "id: rulesfs") != 1 || !strings.Contains(connected, c.keeps) {
				t.Fatalf("%+v, %v, from:\n%s", installed, err, connected)
			}
			must(t, home.Disconnect())
			if entries, _ := os.ReadDir(string(home)); patchOf(t, home) != c.text || len(entries) != 1 {
				t.Errorf("left %v, with:\n%s", entries, patchOf(t, home))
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
			home, rules := newHome(t)
			must(t, home.Connect(rules, "/bin/rulesfs"))
			must(t, os.WriteFile(home.Patch(), []byte(c.edit(patchOf(t, home))), 0o600))
			must(t, home.Disconnect())
			if got := patchOf(t, home); !strings.Contains(got, c.want) || strings.Contains(got, "rulesfs") {
				t.Errorf("got:\n%s", got)
			}
		})
	}
}

func TestAPatchFileThatCannotBeEditedSafelyIsLeftAlone(t *testing.T) {
	for _, text := range []string{"a: b\n", "- [unclosed\n", "- a\n---\n- b\n", "- a: >\n    folded\n      deeper"} {
		home, rules := newHome(t)
		must(t, os.WriteFile(home.Patch(), []byte(text), 0o600))
		if err := home.Connect(rules, "/bin/rulesfs"); err == nil || !strings.Contains(err.Error(), "cordis.patch.yml") || patchOf(t, home) != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}
