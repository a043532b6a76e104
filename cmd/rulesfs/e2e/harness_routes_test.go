package e2e

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
)

// triggerHeader makes a rule that hookAnswer's tool call fires.
const triggerHeader = "---\npriority: 0\nmatch: git push\nreject: true\n---\n"

// hookAnswer returns what `rulesfs hook` says to a session's `git push`.
func (b *box) hookAnswer(session string) string {
	b.Helper()
	return b.sh(fmt.Sprintf(`rulesfs hook <<< '{"session_id": %q, "cwd": "/", "tool_name": "Bash", "tool_input": {"command": "git push"}}'`, session))
}

type dshAnswer struct{ Text, Reminder, Notice string }

// dshStep returns what the plugin gets at a step for which a reminder is due.
func (b *box) dshStep(workDir string) (answer dshAnswer) {
	b.Helper()
	output := b.sh(fmt.Sprintf(`rulesfs dsh-step <<< '{"session": "dsh", "cwd": %q, "step": 20}'`, workDir))
	b.must(json.Unmarshal([]byte(output), &answer))
	return answer
}

// everyRoute returns what each way to an agent gives now, but for the copy beneath, which follows later.
// The hook's text is that of triggers, and the others' that of ordinary rules.
func (b *box) everyRoute() map[string]string {
	b.Helper()
	step := b.dshStep("/")
	return map[string]string{
		"rendered.md":         b.read(rendered),
		"render":              b.sh("rulesfs render 2>/dev/null"),
		"hook":                b.hookAnswer(rand.Text()),
		"dsh-step's text":     step.Text,
		"dsh-step's reminder": step.Reminder,
	}
}

// mountOverCopy mounts, and returns a reader of the copy of rendered.md that the mount covers.
func (b *box) mountOverCopy() (readCopy func() string) {
	b.Helper()
	b.must(os.Mkdir(b.path("rules"), 0o755))
	beneath, err := os.OpenRoot(b.path("rules"))
	b.must(err)
	b.Cleanup(func() { _ = beneath.Close() })
	b.mount()
	return func() string {
		b.Helper()
		text, err := beneath.ReadFile("rendered.md")
		b.must(err)
		return string(text)
	}
}
