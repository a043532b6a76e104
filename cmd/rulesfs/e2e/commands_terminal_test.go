package e2e

import "testing"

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
