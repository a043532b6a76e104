package e2e

import (
	"os"
	"testing"
)

const cannotSee = "rulesfs cannot see your working directory. Tell the user so."

func needNamespaces(t *testing.T) {
	t.Helper()
	if needFUSE(t); os.Getenv(stageVariable) == "" {
		lacking(t, "the right to make namespaces")
	}
}

func TestAReaderInAnotherPidNamespaceIsToldWhatItLacks(t *testing.T) {
	t.Parallel()
	needNamespaces(t)
	b := newBox(t)
	b.sh("mkdir app; rulesfs add GLOBAL; rulesfs add --for app PRIVATE")
	b.start(b.command("unshare", "--pid", "--kill-child", "rulesfs", "mount", "--foreground"))
	b.Cleanup(func() { b.sh("rulesfs unmount") }) // unshare ignores SIGTERM
	b.eventually("the mount", func() bool { return isMounted(b.path("rules")) })
	b.has(b.hereIn("app"), "GLOBAL", cannotSee)
	b.has(b.sh("cd app; cat ~/rules/here/rendered.2k.md"), cannotSee)
	b.lacks(b.read("rules/rendered.md"), cannotSee)
	b.fails("cd app; echo x > ~/rules/here/p1/a.md", "Read-only")
}

func TestAReaderInAContainerIsToldUnlessItsDirectoryIsOurs(t *testing.T) {
	t.Parallel()
	needNamespaces(t)
	b := mounted(t)
	b.sh("mkdir app work; rulesfs add GLOBAL; rulesfs add --for app PRIVATE")
	inside := func(dir string) string {
		return b.sh("unshare --mount sh -c 'mount --bind app work && cd " + dir + " && cat ~/rules/here/rendered.md'")
	}
	b.has(inside("work"), "GLOBAL", cannotSee)
	b.has(inside("app"), "PRIVATE")
	b.lacks(inside("app")+inside("rules"), cannotSee)
}
