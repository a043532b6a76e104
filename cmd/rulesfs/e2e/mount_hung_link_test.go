package e2e

import (
	"syscall"
	"testing"
)

func TestLinksToAHungFilesystemHoldUpNoOtherRule(t *testing.T) {
	t.Parallel()
	far := mounted(t)
	b := mounted(t, "own.md", at(1, "Own rule."))
	b.env = append(b.env, "FAR="+far.path("rules/.shared"))
	b.sh(`mkdir -p "$FAR/team/go" near; echo Team rule. > "$FAR/team/go/t.md"; echo Near rule. > near/n.md
		ln -s "$FAR/team" ~/near .dsh/rules/
		for n in $(seq 60); do echo "Linked rule $n." > "$FAR/$n.md"; ln -s "$FAR/$n.md" .dsh/rules/; done`)
	b.has(b.read(rendered), "Linked rule 60.", "Team rule.")
	t.Cleanup(func() { far.signal("daemon", syscall.SIGCONT) })
	far.signal("daemon", syscall.SIGSTOP)

	b.answers("echo Saved rule. > rules/p1/saved.md; echo Edited rule. > .dsh/rules/own.md; echo Nearer rule. > rules/p2/near/n.md")
	b.answers("rulesfs add 'Added rule.'")
	current := []string{"Saved rule.", "Added rule.", "Edited rule.", "Nearer rule.", unreadableNotice}
	served := b.answers("cat " + rendered)
	b.has(served, current...)
	b.has(served, "Linked rule 60.", "Team rule.")
	b.has(b.answers("ls rules/p2/team/go"), "t.md")
	for _, script := range []string{"cat rules/status.md", "rulesfs status"} {
		b.has(b.answers(script), "60.md", "team/", "does not answer")
	}
	for _, change := range []string{
		"rm rules/p2/team/go/t.md", "mv rules/p2/team rules/p1/", "mv rules/p2/1.md rules/p1/", "mv rules/p2/2.md rules/p2/two.md", "echo Lost. > rules/p2/3.md",
	} {
		b.answers("(" + change + ") || true; echo More. >> rules/p1/saved.md; rulesfs set budget $((40000 + RANDOM))")
	}
	b.has(b.answers("! (echo Lost. > rules/p2/team/new.md) 2>&1; echo Later rule. > rules/p1/later.md; cat "+rendered), "Later rule.")

	b.answers("rulesfs unmount")
	b.has(b.answers("rulesfs render"), current...)
	b.has(b.answers(`rulesfs dsh-step <<< '{"session": "s", "cwd": "/", "step": 1}'`), current...)
	b.has(b.answers("rulesfs mount; cat "+rendered), current...)

	far.signal("daemon", syscall.SIGCONT)
	b.eventually("the linked rules are back", func() bool {
		_, err := b.try("! grep '" + unreadableNotice + "' " + rendered)
		return err == nil
	})
	b.has(b.read(rendered), "Linked rule 60.", "Team rule.")
}
