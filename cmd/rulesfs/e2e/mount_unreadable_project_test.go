package e2e

import (
	"syscall"
	"testing"
	"time"
)

const unreadableNotice = "cannot be read"

// answers is sh for a script that may hang where no signal can end it.
func (b *box) answers(script string) string {
	b.Helper()
	var output string
	ended := make(chan error, 1)
	cmd := b.command("bash", "-euo", "pipefail", "-c", script)
	go func() {
		said, err := cmd.CombinedOutput()
		output = string(said)
		ended <- err
	}()
	select {
	case err := <-ended:
		if err != nil {
			b.Fatalf("%s\n%s%v", script, output, err)
		}
	case <-time.After(patience / 4):
		b.Fatalf("%s\ndoes not answer", script)
	}
	return output
}

// addProject gives a mount a global rule, and a trusted project named app that the session s works in.
func addProject(b *box, dir string) {
	b.sh("echo Global rule. > rules/p0/a.md")
	b.env = append(b.env, "APP="+dir)
	b.sh(`mkdir -p "$APP/.dsh/rules"; echo Project rule. > "$APP/.dsh/rules/p.md"; rulesfs trust "$APP"
		mkdir rules/sessions/s; echo "$APP" > rules/sessions/s/project`)
	b.has(b.read("rules/sessions/s/rendered.md"), "Global rule.", "Project rule.")
}

func tellsOfTheUnreadableProject(b *box) {
	b.Helper()
	for _, script := range []string{
		"cat rules/projects/app/rendered.md",
		"cat rules/sessions/s/rendered.md",
		`rulesfs render --project "$APP" 2>/dev/null`,
		`rulesfs dsh-step <<< '{"session": "s", "cwd": "'"$APP"'", "step": 1}'`,
	} {
		text := b.answers(script)
		b.has(text, "Global rule.")
		b.has(text, unreadableNotice)
	}
}

func TestAProjectOnAHungFilesystemCostsOnlyItsReaders(t *testing.T) {
	t.Parallel()
	far := mounted(t)
	b := mounted(t)
	addProject(b, far.path("rules/.shared/app"))
	b.sh("mkdir -p other/.dsh/rules; echo Other rule. > other/.dsh/rules/o.md; rulesfs trust other")
	t.Cleanup(func() { far.signal("daemon", syscall.SIGCONT) })
	far.signal("daemon", syscall.SIGSTOP)

	othersWork := func(text string) {
		b.answers("echo " + text + " > rules/p1/b.md")
		global := b.answers("cat " + rendered)
		b.has(global, "Global rule.", text)
		other := b.answers("cat rules/projects/other/rendered.md")
		b.has(other, "Global rule.", text, "Other rule.")
		b.lacks(global+other, unreadableNotice)
		b.has(b.answers("ls -l rules/projects/"), "app", "other")
	}
	othersWork("Before anyone asked.")
	tellsOfTheUnreadableProject(b)
	othersWork("After some gave up.")

	far.signal("daemon", syscall.SIGCONT)
	b.awaitText("rules/projects/app/rendered.md", "Project rule.")
}

func TestAProjectWhoseRulesCannotBeUsedGivesANotice(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"a link out of it": "ln -s ~/outside app/.dsh/rules",
		"a file":           "touch app/.dsh/rules",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := mounted(t)
			addProject(b, b.path("app"))
			b.sh("mv app/.dsh/rules outside; " + script)
			tellsOfTheUnreadableProject(b)
			b.lacks(b.read(rendered), unreadableNotice)

			b.sh("rm app/.dsh/rules; mv outside app/.dsh/rules")
			mended := b.read("rules/sessions/s/rendered.md")
			b.has(mended, "Project rule.")
			b.lacks(mended, unreadableNotice)
		})
	}
}
