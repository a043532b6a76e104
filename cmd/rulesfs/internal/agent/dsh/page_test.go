package dsh

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/width"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/store"
)

// A site is a throwaway home with a global rule, a secret beside the rules, and two projects, of which DSH knows app.
type site struct {
	*testing.T
	home string
	open bool // DSH has no login
}

const secret = "The secret."

func newSite(t *testing.T) site {
	s := site{T: t, home: disk.Resolve(t.TempDir())}
	t.Setenv("HOME", s.home)
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	s.write("rules/a.md", "Alpha.\n")
	s.write("secret.md", secret)
	s.write("app/.dsh/rules/own.md", "The project's.")
	s.write("other/.dsh/rules/own.md", secret)
	return s
}

func (s site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) path(name string) string { return filepath.Join(s.home, name) }

func (s site) write(name, text string) {
	s.must(os.MkdirAll(filepath.Dir(s.path(name)), 0o755))
	s.must(os.WriteFile(s.path(name), []byte(text), 0o644))
}

func (s site) files() map[string]string {
	files := map[string]string{}
	s.must(fs.WalkDir(os.DirFS(s.home), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(s.path(name))
			files[name] = string(data)
		}
		return err
	}))
	return files
}

func (s site) store() *core.Rules {
	rules, err := core.Open(s.path("rules"), core.Options{})
	s.must(err)
	return rules
}

// ask checks that the answer has each of some texts, and never the secret.
func (s site) ask(action string, page object, want ...string) string {
	s.Helper()
	known := []dshWorkspace{{s.path("app"), []string{"mine"}}, {s.home, nil}}
	request, err := json.Marshal(object{"action": action, "page": page, "workspaces": known, "private": !s.open})
	s.must(err)
	var out strings.Builder
	s.must(answerPage(s.store(), strings.NewReader(string(request)), &out))
	for _, part := range want {
		if !strings.Contains(out.String(), part) {
			s.Errorf("%s %v lacks %q: %s", action, page, part, &out)
		}
	}
	if strings.Contains(out.String(), secret) {
		s.Errorf("%s %v gave the secret away: %s", action, page, &out)
	}
	return out.String()
}

// unchanged returns a check that no file in the home differs from now.
func (s site) unchanged() func() {
	before := s.files()
	return func() {
		s.Helper()
		if after := s.files(); !maps.Equal(before, after) {
			s.Errorf("the files were %q, and are %q", before, after)
		}
	}
}

var alpha = ref{".", "a.md", "p2"}

// everything has a good value in each field that an action may read.
func everything() object {
	return object{"rule": alpha, "rules": []ref{alpha}, "to": "p0", "name": "budget", "value": "2k", "text": "New.", "base": "Alpha.\n", "version": "1", "paused": true}
}

func TestTheSettingBindsEveryAction(t *testing.T) {
	s := newSite(t)
	s.must(s.store().Set(&store.Step{}, accessSetting, "view"))
	check := s.unchanged()
	for action := range changes {
		s.ask(action, everything(), "forbids this")
	}
	s.ask("read", everything(), "Alpha.")
	check()

	s.must(s.store().Set(&store.Step{}, accessSetting, "off"))
	defer s.unchanged()()
	for _, actions := range []map[string]action{reads, changes} {
		for action := range actions {
			if answer := s.ask(action, everything(), "off"); strings.Contains(answer, "a.md") {
				t.Errorf("%s names a rule: %s", action, answer)
			}
		}
	}
}

func TestWithNoLoginOnlyAPairedBrowserIsAnswered(t *testing.T) {
	s := newSite(t)
	s.open = true
	isShutOut := func(keys ...string) {
		t.Helper()
		defer s.unchanged()()
		for _, actions := range []map[string]action{reads, changes} {
			for action := range actions {
				page := everything()
				page["private"] = true
				for _, page["key"] = range keys {
					if answer := s.ask(action, page, "paired"); strings.Contains(answer, "a.md") {
						t.Errorf("%s names a rule: %s", action, answer)
					}
				}
			}
		}
	}
	newCode := func() string {
		code, err := NewCode(s.store())
		s.must(err)
		return code
	}
	s.ask("pair", object{"code": ""}, "not the latest code")
	old, code := newCode(), newCode()
	s.ask("pair", object{"code": old}, "not the latest code")
	var paired struct{ Key string }
	for _, typed := range []string{code, " " + strings.ToLower(code) + "\r\n", width.Widen.String(code), strings.ReplaceAll(code, "-", " ")} {
		s.must(json.Unmarshal([]byte(s.ask("pair", object{"code": typed}, `"key"`)), &paired))
	}

	// Nothing that can be read from the state directory gets anyone in.
	stolen := []string{"", "code", "../format", code}
	entries, err := os.ReadDir(pairingDir(s.store()))
	s.must(err)
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(pairingDir(s.store()), entry.Name()))
		s.must(err)
		for _, found := range []string{entry.Name(), string(data)} {
			s.ask("pair", object{"code": found}, "not the latest code")
			stolen = append(stolen, found)
		}
	}
	isShutOut(stolen...)

	newCode()
	s.ask("prompt", object{"key": paired.Key}, "Alpha.")
	s.must(s.store().Set(&store.Step{}, accessSetting, "view"))
	s.ask("pause", object{"key": paired.Key}, "forbids this")
	s.must(Unpair(s.store()))
	isShutOut(paired.Key)
}

func TestEveryErrorOfThePageIsInItsLanguage(t *testing.T) {
	s := newSite(t)
	for _, actions := range []map[string]action{reads, changes} {
		for action := range actions {
			for _, page := range []object{{"name": "../x"}, {"rule": alpha, "rules": []ref{alpha}, "name": "budget", "to": "p9"}, {"dir": "/"}} {
				page["language"] = "zh"
				var answer struct{ Error string }
				s.must(json.Unmarshal([]byte(s.ask(action, page)), &answer))
				if answer.Error != "" && !strings.ContainsFunc(answer.Error, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
					t.Errorf("%s %v: %s", action, page, answer.Error)
				}
			}
		}
	}
}

func TestUndoSaysWhoseRuleItIs(t *testing.T) {
	s := newSite(t)
	s.ask("move", object{"dir": s.path("app"), "rules": []ref{alpha}, "to": "p0"})
	s.ask("rename", object{"rule": alpha, "name": "b"})
	s.ask("undoable", nil, `"effects":["b.md: renamed back to a.md"]`)
	s.ask("create", object{"dir": s.path("app"), "name": "b", "text": "Private."})
	s.ask("undoable", nil, `"effects":["b.md (workspace ~/app): removed"]`)
}

func TestASavedTextFollowsItsRuleIntoHistory(t *testing.T) {
	s := newSite(t)
	s.ask("save", object{"rule": alpha, "base": "Alpha.\n", "text": "From the page."}, "a.md")
	s.ask("rename", object{"rule": alpha, "name": "git/b"}, "git/b.md")
	s.ask("history", object{"search": "page"}, `"rules":[]`, `"total":1`)
	s.write("rules/git/b.md", "From a shell.")
	s.ask("history", object{"search": "page"}, `"name":"git/b.md"`, `"total":1`)
}

func TestThePageCannotChangeItsOwnSetting(t *testing.T) {
	s := newSite(t)
	for _, access := range []string{"view", "edit"} {
		s.must(s.store().Set(&store.Step{}, accessSetting, access))
	}
	defer s.unchanged()()
	s.ask("set", object{"name": accessSetting, "value": "off"}, "cannot change")
	var next struct{ Step string }
	s.must(json.Unmarshal([]byte(s.ask("undoable", nil, "only `rulesfs undo`", `"refused":true`)), &next))
	s.ask("undo", object{"step": next.Step}, "only `rulesfs undo`")
	s.ask("create", object{"name": ".rulesfs/" + accessSetting, "text": "off"}, "cannot be a rule's name")
}

func TestOnlyDSHsOwnDirectoriesAndSessions(t *testing.T) {
	s := newSite(t)
	defer s.unchanged()()
	for _, actions := range []map[string]action{reads, changes} {
		for action := range actions {
			page := everything()
			for _, page["dir"] = range []string{s.path("other"), s.path("app") + "/../other", s.path("app/.dsh"), "~/app", "app"} {
				s.ask(action, page, "not one of DSH's workspaces")
			}
		}
	}
	s.ask("session", object{"dir": s.path("app"), "session": "theirs"}, "not one of the workspace's")
	s.ask("session", object{"session": "mine"}, "not one of the workspace's")
	s.ask("mount", nil, "has no action")

	// DSH may have the home directory as a workspace, where a change that was meant for it would hold everywhere.
	page := everything()
	page["dir"] = s.home
	s.ask("overview", page, "noWorkspace")
	for _, action := range []string{"create", "move", "remove", "rename", "save"} {
		s.ask(action, page, "no workspace")
	}
}

func TestARuleIsANameAndNeverAPath(t *testing.T) {
	s := newSite(t)
	review, err := s.store().Review(s.path("other"))
	s.must(err)
	other, err := s.store().Trust(review, false)
	s.must(err)
	defer s.unchanged()()
	refs := []ref{{"..", "secret.md", "p2"}, {"projects/" + other.Name, "own.md", "p2"}}
	for _, name := range []string{"../secret.md", s.path("secret.md"), s.path("rules/a.md"), "x/../../secret.md", ".rulesfs/a.md", "a\x00.md"} {
		refs = append(refs, ref{".", name, "p2"})
		for _, action := range []string{"create", "rename"} {
			s.ask(action, object{"rule": alpha, "name": name, "text": "New."}, "cannot be a rule's name")
		}
	}
	for _, r := range refs {
		page := everything()
		page["rule"], page["rules"], page["base"] = r, []ref{r}, ""
		for _, action := range []string{"save", "rename", "move", "remove", "version", "restore"} {
			s.ask(action, page, `"error"`)
		}
		s.ask("read", page, `"text":""`)
	}
}

func TestAWorkspaceRemovesAndRenamesOnlyItsOwn(t *testing.T) {
	s := newSite(t)
	defer s.unchanged()()
	page := everything()
	page["dir"], page["name"] = s.path("app"), "a.md"
	s.ask("remove", page, "belongs elsewhere")
	s.ask("rename", page, "belongs elsewhere")

	// A rule of its own may have a global one's name and tier.
	page["to"] = "p2"
	var made struct{ Rule ref }
	s.must(json.Unmarshal([]byte(s.ask("create", page, "workspaces/")), &made))
	s.ask("move", object{"dir": page["dir"], "rules": []ref{alpha}, "to": "p1"}, "{}")
	s.ask("remove", object{"dir": page["dir"], "rules": []ref{made.Rule}}, "{}")
	s.ask("prompt", page, "[P1] a.md", "Alpha.")
}

func TestARuleSaysWhatItEnforces(t *testing.T) {
	s := newSite(t)
	s.write("rules/a.md", "---\nglobs: '*.go'\nmust-run: go test\n---\nTest.")
	s.write("rules/b.md", "---\nglobs: '*.go'\ndeny-write: go.sum\nbefore: git commit\n---\nNeither key bears on it.")
	const owed = `"guards":{"before":["done"],"globs":["*.go"],"must-run":["go test"]}`
	s.ask("overview", nil, owed, `"guards":{"deny-write":["go.sum"]}`)
	s.ask("read", object{"rule": alpha}, owed, `"lifted":false`)
	s.ask("move", object{"rules": []ref{alpha}, "to": "disabled"})
	s.ask("read", object{"rule": alpha}, owed, `"lifted":true`)
}

func TestARuleShowsItsEvidence(t *testing.T) {
	s := newSite(t)
	s.write("rules/a.md", "---\nuses: flask\n---\nAlpha.")
	s.write("rules/b.md", "---\nuses: django\n---\nBeta.")
	s.write("app/requirements.txt", "Flask\n")
	s.ask("overview", object{"dir": s.path("app")}, `"reason":"requirements.txt lists Flask"`, "nothing here uses django")
	s.ask("overview", object{"dir": s.path("app"), "language": "zh"}, "requirements.txt 列出了 Flask")
}

func TestTryingACommand(t *testing.T) {
	s := newSite(t)
	s.write("rules/a.md", "---\ndeny-command: git push --force\nask-command: git push\ndeny-read: [.env, secret.md]\n---\nNo.")
	s.write("rules/pip.md", "---\nmatch: pip install\nreject: true\n---\nUse uv.")
	s.write("rules/make.md", "---\nmatch: make all\nreject: false\n---\nUse -j.")
	s.write("app/.dsh/rules/own.md", "---\ndeny-command: touch\n---\nNot trusted.")
	s.ask("create", object{"dir": s.path("app"), "name": "here", "text": "---\ndeny-command: npm\n---\nUse pnpm."})
	_, err := s.store().JoinSession("mine", "", s.path("app"))
	s.must(err)
	_, err = s.store().AddFile(core.Target{Session: "mine"}, "p2", "---\ndeny-command: yarn\n---\nNot today.")
	s.must(err)
	s.must(s.store().Set(&store.Step{}, accessSetting, "view"))

	check := s.unchanged()
	for text, want := range map[string]string{
		"git push -f":   `{"lines":["a.md (global): ` + "`git push -f` matches deny-command `git push --force`" + `"],"verdict":"denied"}`,
		"ls\ngit push":  `"asked"`,
		"cat .env":      `"denied"`,
		"cat ~/secret*": `"denied"`,
		"rulesfs pause": `"rulesfs: `,
		"pip install x": `["pip.md (global)"],"verdict":"deniedOnce"`,
		"make all":      `["make.md (global)"],"verdict":"brings"`,
		"touch ~/made":  `"passes"`,
	} {
		s.ask("try", object{"text": text}, want)
		s.ask("try", object{"text": text, "dir": s.path("app"), "session": "mine"}, want)
	}
	s.ask("try", object{"text": "npm i; yarn"}, `"passes"`)
	s.ask("try", object{"text": "npm i; yarn", "dir": s.path("app"), "session": "mine"}, "here.md (workspace)", "(session)")
	s.ask("try", object{"text": "git push -f", "language": "zh"}, "a.md（全局）", "符合")
	check()

	s.must(s.store().SetPaused(nil, true))
	s.ask("try", object{"text": "git push -f"}, `{"lines":[],"verdict":"paused"}`)
}

func TestTrustIsForWhatWasShown(t *testing.T) {
	s := newSite(t)
	s.must(os.Symlink(s.path("secret.md"), s.path("app/.dsh/rules/link.md")))
	page := object{"dir": s.path("app")}
	shown := func() string {
		var p struct{ Digest string }
		s.must(json.Unmarshal([]byte(s.ask("untrusted", page, "The project's.", "outside the project")), &p))
		return p.Digest
	}
	page["digest"] = shown()
	s.write("app/.dsh/rules/deep/late.md", "Slipped in.")
	s.ask("trust", page, "have changed")
	s.ask("overview", page, `"untrusted":"~/app has rules of its own`)
	page["digest"] = shown()
	s.ask("trust", page, "{}")
	s.ask("prompt", page, "Slipped in.")

	// A later change waits, is shown as a difference, and keeps the page from changing that rule.
	s.write("app/.dsh/rules/deep/late.md", "Slipped\u202e out.")
	s.ask("prompt", page, "Slipped in.")
	s.ask("overview", page, `"untrusted":"The rules of ~/app have changes that wait`, `"trusted":"~/app"`)
	late := object{"dir": page["dir"], "rule": ref{"projects/app", "deep/late.md", "p2"}, "base": "Slipped in.", "text": "Mine."}
	s.ask("save", late, "rulesfs trust")
	var p struct{ Digest string }
	s.must(json.Unmarshal([]byte(s.ask("untrusted", page, `-Slipped in.`, `+Slipped\u003cU+202E\u003e out.`, `"what":"changed"`)), &p))
	page["digest"] = p.Digest
	s.ask("trust", page, "{}")
	s.ask("prompt", page, " out.")
}

func TestASaveLosesNothing(t *testing.T) {
	s := newSite(t)
	save := func(base, text string, want ...string) {
		t.Helper()
		s.ask("save", object{"rule": alpha, "base": base, "text": text}, want...)
	}
	holds := func(want string) {
		t.Helper()
		if got := s.files()["rules/a.md"]; !strings.HasSuffix(got, want) {
			t.Errorf("the file has %q, want %q", got, want)
		}
	}
	s.write("rules/a.md", "One.\r\nTwo.\r\n")
	save("One.\r\nTwo.\r\n", "One.\nThree.\n")
	holds("One.\r\nThree.\r\n")

	save("Stale.", "Typed.", "Not saved")
	holds("Three.\r\n")
	s.ask("history", object{"search": "Typed."}, `"rules":[]`) // the browser has it
	s.ask("compare", object{"rule": alpha, "text": "One.\nTyped."}, `[" One.","-Three.","+Typed."]`)
	s.ask("move", object{"rules": []ref{alpha}, "to": "p0"})
	save("One.\r\nThree.\r\n", "Four.\n", `"tier":"p0"`)
	holds("Four.\r\n")
	s.ask("create", object{"name": "a", "text": "Another."}, "is there already")

	s.must(os.Remove(s.path("rules/a.md")))
	s.ask("read", object{"rule": alpha}, `"removed":true`)
	save("One.", "Again.", "Not saved")
	save("", "Again.")
	holds("Again.")

	s.write("rules/a.md", "\xd6\xd0\xce\xc4") // GBK
	s.ask("read", object{"rule": alpha}, "not UTF-8")
	save("", "Garbled.", "not UTF-8")
}
