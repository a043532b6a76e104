package e2e

import (
	"strings"
	"testing"
)

func TestATriggerThatDoesNotFitComesCutAndIsNotSpent(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	text := strings.Repeat("Say which branch. ", 200) + "Then push."
	b.write(rulesDir+"push.md", triggerHeader+text)
	b.sh("rulesfs set overflow drop; rulesfs set budget 1k")
	b.has(b.hookAnswer("s"), `"deny"`, "Say which branch.", "Cut here for length", "push.md")
	b.equal(b.hookAnswer("s"), "")

	b.sh("rulesfs set budget 32k")
	b.has(b.hookAnswer("s"), `"deny"`, text)
	b.equal(b.hookAnswer("s"), "")
}
