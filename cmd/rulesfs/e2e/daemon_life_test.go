package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestSignalsUnmountEvenWhenBusy(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			needFUSE(t)
			b := newBox(t)
			daemon := b.start(b.command("rulesfs", "mount", "--foreground"))
			b.awaitText("rules/status.md", "no rules yet")
			b.write("rules/p0/a.md", "last words")
			busy, err := os.Open(b.path("rules/p0"))
			b.must(err)
			defer busy.Close()
			b.must(daemon.Process.Signal(signal))
			b.must(daemon.Wait())
			b.equal(b.ls("rules"), "here rendered.md")
			b.has(b.read(rendered), "last words")
		})
	}
}

func TestAnUnsavedDraftSurvivesUnmountInHistory(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "saved")
	file, err := os.OpenFile(b.path("rules/p2/a.md"), os.O_WRONLY|os.O_TRUNC, 0)
	b.must(err)
	defer file.Close()
	_, err = file.WriteString("half a dra")
	b.must(err)
	b.signal("daemon", syscall.SIGTERM)
	b.eventually("the daemon is gone", func() bool { return b.pid("daemon") == 0 })
	b.mount()
	b.equal(b.read(rulesDir+"a.md"), "saved")
	b.equal(b.sh("cat rules/history/a.md/*"), "half a dra")
	b.has(b.read("rules/status.md"), "a save was not stored")
}

func TestCommandsRecoverADeadMount(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"mount", "unmount", "unmount --dead", "connect codex"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			recoverWith(mounted(t, "a.md", "text"), command)
		})
	}
}

func recoverWith(b *box, command string) {
	b.signal("watchdog", syscall.SIGKILL)
	b.awaitText(b.state("daemon.log"), "the watchdog ended")
	b.signal("daemon", syscall.SIGKILL)
	b.fails("cat rules/rendered.md", "connect")
	b.fails("rulesfs doctor", "is dead")
	b.sh("rulesfs add meanwhile; rulesfs " + command)
	b.has(b.read(rendered), "meanwhile", "text")
	b.sh("rulesfs unmount || true")
	b.equal(b.ls("rules"), "here rendered.md")
}

func TestAStoppedDaemonHangsNoCommand(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	b.sh("mkdir .claude; ln -s ../rules/rendered.md .claude/CLAUDE.md")
	b.signal("daemon", syscall.SIGSTOP)
	b.sh("rulesfs add more")
	b.fails("rulesfs connect codex", "does not answer")
	b.fails("rulesfs render -o .claude/CLAUDE.md", "is in the mount")
	b.has(b.sh("rulesfs status"), "does not answer")
	b.fails("rulesfs doctor", "may be stopped")
	b.fails("rulesfs mount", "already mounted")
	b.sh("rulesfs unmount")
	b.has(b.read(rendered), "more", "text")
}

func TestUmountByHandEndsBothProcesses(t *testing.T) {
	t.Parallel()
	need(t, "fusermount3")
	b := mounted(t)
	b.sh("echo text > rules/p2/a.md; fusermount3 -uz rules")
	b.eventually("both are gone", func() bool { return b.pid("daemon") == 0 && b.pid("watchdog") == 0 })
	b.has(b.read(rendered), "text")
}

func TestTheCopyIsCurrentBeforeItIsNeeded(t *testing.T) {
	t.Parallel()
	needRoot(t)
	b := mounted(t)
	b.sh("mkdir ../beneath; mount --bind ~ ../beneath") // a plain bind shows what the mount covers
	defer b.sh("umount ../beneath")
	b.write(rulesDir+"a.md", "written from outside")
	b.awaitText("../beneath/"+rendered, "written from outside")
}

func TestRenderWatchKeepsAFileCurrent(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	watch := b.command("rulesfs", "render", "--watch", "-o", "AGENTS.md")
	var said strings.Builder
	watch.Stderr = &said
	b.start(watch)
	b.write(rulesDir+"a.md", "first")
	b.awaitText("AGENTS.md", "first")
	b.sh("rulesfs add --priority 0 second; rm AGENTS.md")
	b.awaitText("AGENTS.md", "second")
	b.write(rulesDir+"b.md", "\x00")
	b.awaitText("AGENTS.md", "Unreadable rules: 1")
	b.must(watch.Process.Signal(syscall.SIGINT))
	b.must(watch.Wait())
	b.has(said.String(), "b.md: left out: it is binary")
}

// dropCopies comes first in a new mount namespace, whose copies of other tests' mounts would keep their daemons from ending.
const dropCopies = "umount --all --lazy --no-canonicalize --types fuse.rulesfs 2>/dev/null || true\n"

// inOwnDev runs a script in a private mount namespace with a /dev of its own, as a container has.
func inOwnDev(b *box, script string) string {
	b.Helper()
	needRoot(b)
	b.write("../script", dropCopies+"mount -t tmpfs dev /dev; mknod -m 666 /dev/null c 1 3\n"+script)
	return b.sh("unshare --mount --propagation private bash -eu ../script")
}

func TestWithoutFUSEMountPointsToRender(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	b.has(inOwnDev(b, "rulesfs mount || echo exit $?; rulesfs add text; rulesfs render; rulesfs doctor"),
		"no /dev/fuse", "rulesfs render --watch", "exit 1", "[P2] 001-text.md", "mounting is not possible")
}

func TestAnOrdinaryUserMountsThroughFusermount(t *testing.T) {
	t.Parallel()
	need(t, "fusermount3", "setpriv")
	b := newBox(t)
	b.write("session", `trap 'rulesfs unmount 2>/dev/null || true' EXIT
		rulesfs mount --foreground 2>/dev/null & until [ -d rules/p0 ]; do kill -0 $!; sleep 0.01; done
		cd rules; echo text > p2/a.md; mv p2/a.md p0/; chmod 444 p0/a.md; echo x > p0/a.md || true; sed -i.bak s/x/y/ settings/budget; cd
		kill -9 $!; until grep P0 rules/rendered.md 2>/dev/null; do sleep 0.01; done
		rulesfs mount; cd rules/p0; rulesfs unmount`)
	b.has(inOwnDev(b, `mknod -m 666 /dev/fuse c 10 229; chmod 755 ../.. .. `+binDir+`; chown -R nobody ..
		setpriv --reuid nobody --regid nogroup --clear-groups bash -eu session`),
		"Permission denied", "[P0] a.md", "Mounted", "Unmounted")
}
