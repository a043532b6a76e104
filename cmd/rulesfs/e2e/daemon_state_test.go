package e2e

import (
	"os"
	"syscall"
	"testing"
)

const stateHome = ".local/state/rulesfs"

func TestAMountThatFailsStoresNoBudget(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	b.fails("rulesfs mount --budget 2k", "already mounted")
	b.sh("rulesfs unmount; mkdir taken; touch taken/mine")
	b.fails("rulesfs mount --budget 2k taken", "holds files of yours")
	b.fails("rulesfs mount --budget 2k --foreground taken", "holds files of yours")
	b.equal(b.ls(rulesDir), "a.md")
	b.equal(b.sh("rulesfs mount --budget 2k >/dev/null 2>&1; cat rules/settings/budget"), "2048\n")
}

func TestRulesHaveOneMountUnderAnyName(t *testing.T) {
	t.Parallel()
	needFUSE(t)
	for _, names := range [][2]string{{"link", "real"}, {"real", "link"}} {
		b := newBox(t)
		b.sh("mkdir real; ln -s real link; rulesfs mount first --rules " + names[0])
		b.fails("rulesfs mount second --rules "+names[1], "already mounted at ~/first")
		b.fails("XDG_STATE_HOME=~/other rulesfs mount second --rules "+names[1], "already mounted at ~/first")
		b.has(b.sh("rulesfs unmount --rules "+names[1]), "Unmounted ~/first")
	}
}

// awaitLocks waits until both processes of a mount hold a lock in a state directory that was deleted.
func (b *box) awaitLocks() {
	b.Helper()
	b.eventually("both locks are held again", func() bool {
		_, err := b.try("ls " + stateHome + "/*/watchdog.lock")
		return err == nil && b.pid("daemon") != 0 && b.pid("watchdog") != 0
	})
}

// deleteState takes the state away in one step, so that the daemon's mending cannot fail the removal.
func (b *box) deleteState() { b.sh("mv " + stateHome + " ../deleted; rm -rf ../deleted") }

func TestAMountOutlivesItsStateDirectory(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	daemon := b.pid("daemon")
	b.deleteState()
	b.awaitLocks()
	if b.pid("daemon") != daemon {
		t.Fatal("another process has the daemon's lock")
	}
	b.awaitText(b.state("daemon.log"), "was deleted")
	b.fails("rulesfs doctor", "was deleted under the mount")

	b.sh("echo later > rules/p0/b.md; rulesfs unmount")
	b.has(b.read(rendered), "later")
	b.sh("rulesfs add afterwards")
	b.has(b.read(rendered), "afterwards")
	b.sh("rulesfs mount; rulesfs doctor")
}

func TestCommandsFindAMountThatNothingRecords(t *testing.T) {
	t.Parallel()
	needFUSE(t)
	b := newBox(t)
	b.sh("rulesfs add text; rulesfs mount odd")
	daemon := b.signal("daemon", syscall.SIGSTOP) // so that it cannot put the record back
	defer func() { _ = daemon.Signal(syscall.SIGCONT) }()
	b.deleteState()
	b.has(b.sh("rulesfs status"), "The mount at ~/odd")
	b.fails("rulesfs doctor", "was deleted")
	b.fails("rulesfs mount", "already mounted at ~/odd")
	b.must(daemon.Signal(syscall.SIGCONT))
	b.awaitLocks()
}

func TestTheWatchdogNeedsNoStateDirectory(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	daemon := b.signal("daemon", syscall.SIGSTOP)
	b.deleteState()
	b.write(rulesDir+"b.md", "unseen by the daemon")
	b.must(daemon.Signal(syscall.SIGKILL))
	b.awaitText(rendered, "unseen by the daemon")
	b.sh("rulesfs add afterwards")
	b.has(b.read(rendered), "afterwards")
}

func TestALingeringDaemonLeavesAPlaceThatIsNoLongerItsOwn(t *testing.T) {
	t.Parallel()
	need(t, "fusermount3")
	for script, want := range map[string]string{
		"rulesfs connect codex --mount elsewhere":                                                      "later",
		"rulesfs add theirs --rules other; rulesfs mount --rules other; rulesfs unmount --rules other": "theirs",
	} {
		b := mounted(t, "a.md", "text")
		watchdog, err := os.Open(b.path(b.state("watchdog.lock")))
		b.must(err)
		defer watchdog.Close()
		b.sh("exec 3<rules/p0; fusermount3 -uz rules; (" + script + ") 3<&-; exec 3<&-")
		b.eventually("the watchdog is gone", func() bool {
			lock := syscall.Flock_t{Type: syscall.F_WRLCK}
			return syscall.FcntlFlock(watchdog.Fd(), syscall.F_GETLK, &lock) == nil && lock.Type == syscall.F_UNLCK
		})
		b.sh("rulesfs add later")
		b.has(b.read(rendered), want)
	}
}

func TestAFirstMountServesFromADiskThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	needFUSE(t)
	needRoot(t)
	for _, place := range []struct{ name, dir, warning string }{
		{"state", ".local", "state directory"},
		{"mountpoint", "rules", "cannot update the copy"},
		{"rules", ".dsh", "Mounted"},
	} {
		for trouble, script := range map[string]string{
			"full":      "cat /dev/zero > $disk/filler || true",
			"read-only": "mount -o remount,ro $disk",
		} {
			t.Run(place.name+" "+trouble, func(t *testing.T) {
				t.Parallel()
				b := newBox(t)
				b.sh("mkdir -p disk " + place.dir + "; mount -t tmpfs -o size=64k small disk; mkdir disk/d; mount --bind disk/d " + place.dir)
				t.Cleanup(func() { b.sh("rulesfs unmount || true; umount -l disk " + place.dir) })
				b.write(rulesDir+"a.md", "text")
				b.has(b.sh("disk=disk; "+script+"; rulesfs mount"), place.warning)
				b.has(b.read(rendered), "text")
				b.write("outside.md", "from outside")
				if place.name != "rules" {
					b.must(os.Symlink(b.path("outside.md"), b.path(rulesDir+"b.md")))
					b.has(b.read(rendered), "from outside")
				}
				b.has(b.sh("rulesfs status"), "Mounted at ~/rules")
				if place.name != "mountpoint" {
					said, _ := b.try("rulesfs doctor")
					b.has(said, "fault the "+place.name+" directory", "is "+trouble)
				}
				b.fails("rulesfs mount second", "already mounted")
				b.has(b.sh("rulesfs unmount"), "Unmounted")
			})
		}
	}
}

func TestABudgetThatCannotBeStoredLeavesTheMountServing(t *testing.T) {
	t.Parallel()
	b := onSmallDisk(t, rulesDir)
	b.sh("rulesfs unmount; mount -o remount,ro " + rulesDir)
	b.fails("rulesfs mount --budget 2k", "mounted, but the budget is not stored")
	b.equal(b.read("rules/settings/budget"), "32768\n")
}
