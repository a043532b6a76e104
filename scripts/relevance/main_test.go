package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"rulesfs/core"
	"rulesfs/core/prompt"
)

func TestMeasureTellsWasteFromWantOfRoom(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_STATE_HOME", filepath.Join(home, "state"))
	body := strings.Repeat("Keep it short.\n", 100)
	for name, text := range map[string]string{
		"rules/android.md": "---\nglobs: **/*.{kt,java}, !build/**\n---\n" + body,
		"rules/git.md":     body,
		"rules/go.md":      "---\nglobs: *.go\n---\n" + body,
		"rules/tests.md":   "---\nglobs: cmd/**\n---\n" + body,
		"repo/.gitignore":  "Ignored.kt\n",
		"repo/Ignored.kt":  "",
		"repo/build/A.kt":  "",
		"repo/cmd/main.go": "",
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(home, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(home, name), []byte(text), 0o644))
	}
	must(t, exec.Command("git", "init", "-q", filepath.Join(home, "repo")).Run())
	rules, err := core.Open(filepath.Join(home, "rules"), core.Options{})
	must(t, err)
	defer rules.Close()

	files, err := listFiles(filepath.Join(home, "repo"))
	must(t, err)
	top, err := measure(rules, core.Query{Budget: "4k"}, files)
	must(t, err)
	here, err := measure(rules, core.Query{Budget: "4k", Target: core.Target{For: filepath.Join(home, "repo")}}, files)
	must(t, err)
	if top.wasted < len(body) || top.matching != (share{0, 2}) || top.always != (share{1, 1}) {
		t.Errorf("the top prompt: %+v", top)
	}
	if here.wasted != 0 || here.matching != (share{1, 2}) || here.onTouch[prompt.Included] != 1 || here.disputes != nil {
		t.Errorf("the workspace's prompt: %+v", here)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
