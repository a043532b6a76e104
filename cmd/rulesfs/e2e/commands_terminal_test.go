package e2e

import (
	"strings"
	"testing"
)

func TestColourOnlyOnATerminalThatWantsIt(t *testing.T) {
	t.Parallel()
	need(t, "script")
	b := newBox(t)
	b.write(rulesDir+"a.md", "text")
	b.has(b.sh("script -qec 'rulesfs status' /dev/null"), "\x1b[32mincluded")
	for _, script := range []string{"NO_COLOR=1 script -qec 'rulesfs status' /dev/null", "rulesfs status"} {
		output := b.sh(script)
		b.has(output, "included")
		b.lacks(output, "\x1b")
	}
}

func TestBashCompletesRuleNames(t *testing.T) {
	t.Parallel()
	need(t, "tmux")
	const library = "/usr/share/bash-completion/bash_completion"
	b := newBox(t)
	if _, err := b.try("test -f " + library); err != nil {
		lacking(t, "bash-completion")
	}
	b.write(rulesDir+"代码 风格.md", "text")
	b.write("bashrc", "source "+library+"; source <(rulesfs completion bash); unset HISTFILE; PS1=ready")
	b.sh(inTerminal + `'bash --rcfile bashrc'; shows ready; keys 'rulesfs mov' Tab 代 Tab disa Tab Enter; shows '-> disabled/'`)
	b.equal(b.ls(rulesDir), "代码 风格.md.disabled")
}

func TestTrustShowsTheTextAndThenAsksInATerminal(t *testing.T) {
	t.Parallel()
	need(t, "script")
	b := newBox(t)
	b.write("app/.dsh/rules/a.md", "From the project.")
	for _, answer := range []string{"", "n", "nay"} {
		b.fails("echo "+answer+" | script -qec 'rulesfs trust app' /dev/null", "nothing was approved")
	}
	b.lacks(b.sh("rulesfs render --for app"), "From the project.")
	shown, _, asked := strings.Cut(b.sh("echo Ｙ | script -qec 'rulesfs trust app' /dev/null"), "Approve this?")
	if b.has(shown, "+From the project."); !asked {
		t.Error("it did not ask")
	}
	b.has(b.sh("rulesfs render --for app"), "From the project.")
	b.write("app/.dsh/rules/b.md", "More.")
	b.lacks(b.sh("script -qec 'rulesfs trust --yes app' /dev/null"), "Approve this?")
	b.has(b.sh("rulesfs render --for app"), "More.")
}
