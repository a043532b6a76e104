package core_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulesfs/core"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/store"
)

// These are for profiling core alone. scripts/bench.sh measures what users meet.

func rulesOfOneKB(b *testing.B, count int) string {
	b.Setenv("XDG_STATE_HOME", b.TempDir())
	dir := b.TempDir()
	for n := range count {
		text := fmt.Sprintf("---\npriority: 2\ndescription: Rule %d\n---\n%s", n, strings.Repeat("Keep each function short, and name it for what it does.\n", 18))
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(n, ".md")), []byte(text), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	return dir
}

func open(b *testing.B, dir string, options core.Options) *core.Rules {
	rules, err := core.Open(dir, options)
	if err != nil {
		b.Fatal(err)
	}
	return rules
}

func render(b *testing.B, rules *core.Rules) {
	if prompt, err := rules.Global().Prompt(core.View{}); err != nil || prompt.Text == "" {
		b.Fatalf("no prompt: %v", err)
	}
}

func BenchmarkFirstPrompt(b *testing.B) {
	dir := rulesOfOneKB(b, 1000)
	for b.Loop() {
		render(b, open(b, dir, core.Options{}))
	}
}

func BenchmarkUnchangedPrompt(b *testing.B) {
	rules := open(b, rulesOfOneKB(b, 100), core.Options{Watch: true})
	defer rules.Close()
	for b.Loop() {
		render(b, rules)
	}
}

// It does what the mount does for a read of here/rendered.md.
func BenchmarkUnchangedWorkspacePrompt(b *testing.B) {
	rules := open(b, rulesOfOneKB(b, 100), core.Options{Watch: true})
	defer rules.Close()
	fixture.Must(b, rules.SetMountpoint(b.TempDir()))
	repository := fixture.Dir(b, fixture.Files{".git/HEAD": "ref: refs/heads/main\n"})
	for b.Loop() {
		scope, err := rules.ScopeAt(rules.Workspace(repository).MountPath())
		fixture.Must(b, err)
		_, err = scope.Prompt(core.View{})
		fixture.Must(b, err)
	}
}

func BenchmarkPromptAfterAnEdit(b *testing.B) {
	dir := rulesOfOneKB(b, 10_000)
	rules := open(b, dir, core.Options{Watch: true})
	defer rules.Close()
	render(b, rules)
	for n := 0; b.Loop(); n++ {
		if err := os.WriteFile(filepath.Join(dir, "0.md"), fmt.Append(nil, n), 0o644); err != nil {
			b.Fatal(err)
		}
		render(b, rules)
	}
}

func BenchmarkMoveAFolderAndUndo(b *testing.B) {
	dir := b.TempDir()
	fixture.Must(b, os.Rename(rulesOfOneKB(b, 1000), filepath.Join(dir, "pack")))
	rules := open(b, dir, core.Options{Watch: true})
	defer rules.Close()
	for b.Loop() {
		_, err := rules.Move(core.Target{}, []string{"pack"}, "p0")
		fixture.Must(b, err)
		render(b, rules)
		_, err = open(b, dir, core.Options{}).Undo(store.UndoOptions{})
		fixture.Must(b, err)
		render(b, rules)
	}
}
