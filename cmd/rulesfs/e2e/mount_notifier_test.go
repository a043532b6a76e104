package e2e

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

// longNames makes rules in pack/ whose requests are more than the pipe to the watchdog holds.
func (b *box) longNames() (created []string) {
	for i := range 600 {
		name := fmt.Sprintf("%s-%d.md", strings.Repeat("n", 200), i)
		b.write("pack/"+name, "text")
		created = append(created, "CREATE "+name)
	}
	return created
}

func TestAWatchdogThatWasStoppedCatchesUp(t *testing.T) {
	t.Parallel()
	edited := strings.Repeat("e", 240) + ".md" // too long for what room a full pipe has
	b := mounted(t, edited, at(1, "old"))
	created := b.longNames()
	b.sh("rulesfs set budget 1m")
	tier, other := b.watch("rules/p2"), b.watch("rules/p1")
	b.signal("watchdog", syscall.SIGSTOP)
	b.sh("mv pack/* .dsh/rules/; ls rules/p2; sleep 1") // the pipe fills
	b.replace(rulesDir+edited, at(1, "new"))
	b.has(b.read(rendered), "new")
	time.Sleep(time.Second) // the edit finds it full
	b.signal("watchdog", syscall.SIGCONT)
	tier.await("rules/p2", created...)
	other.await("rules/p1", "WRITE "+edited)
}

func TestTheMountWorksWithoutItsWatchdog(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	b.signal("watchdog", syscall.SIGKILL)
	b.awaitText(b.state("daemon.log"), "the watchdog ended")
	b.sh("echo new > .dsh/rules/b.md; rm rules/p2/a.md; mkdir rules/p2/go")
	b.equal(b.ls("rules/p2"), "b.md go")
}

func TestADaemonThatIsKilledAmidEventsLeavesEveryRule(t *testing.T) {
	t.Parallel()
	b := mounted(t)
	created := b.longNames()
	b.sh("mv pack/* .dsh/rules/; rulesfs unmount; rulesfs mount")
	w := b.watch("rules/p2")
	b.sh("mkdir pack/all; mv .dsh/rules/* pack/all/; mv pack/all .dsh/rules/")
	<-w.Events
	b.signal("daemon", syscall.SIGKILL)
	b.eventually("the dead mount is gone", func() bool { return !isMounted(b.path("rules")) })
	b.lacks(b.ls("rules"), "p2")
	b.equal(fmt.Sprint(len(strings.Fields(b.ls(rulesDir+"all")))), fmt.Sprint(len(created)))
}

func TestAWorkspaceThatIsNotListedYetGetsEvents(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	here := "rules/" + strings.TrimSpace(b.sh("mkdir app; cd app; readlink ~/rules/here"))
	b.equal(b.ls("rules/workspaces"), "")
	w := b.watch("rules/workspaces", here+"/p2")
	b.sh("echo new > rules/p2/b.md")
	w.await(here, "CREATE p2/b.md")
}

func TestAShellKeepsAFolderThatItEnteredBeforeTheEvent(t *testing.T) {
	t.Parallel()
	b := mounted(t)
	tier := b.watch("rules/p2")
	b.signal("watchdog", syscall.SIGSTOP)
	b.write(rulesDir+"go/a.md", "text")
	shell := b.command("sleep", "600")
	shell.Dir = b.path("rules/p2/go")
	cwd := fmt.Sprintf("/proc/%d/cwd", b.start(shell).Process.Pid)
	folder := b.watch("rules/p2/go")
	b.write(rulesDir+"go/b.md", "text")
	b.signal("watchdog", syscall.SIGCONT)
	tier.await("rules/p2", "CREATE go")
	folder.await("rules/p2/go", "CREATE b.md")
	dir, err := os.Readlink(cwd)
	b.must(err)
	b.equal(dir, shell.Dir)

	b.sh("rm -r .dsh/rules/go")
	tier.await("rules/p2", "REMOVE go")
	b.equal(b.ls("rules/p2"), "")
}

func TestEventsLeaveASaveInProgressAlone(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "old")
	w := b.watch("rules/p1")
	saving, err := os.Create(b.path("rules/p2/a.md"))
	b.must(err)
	defer saving.Close()
	_, err = saving.WriteString("first half, ")
	b.must(err)
	b.sh("rulesfs move a.md p1")
	w.await("rules/p1", "CREATE a.md")
	b.has(b.read(rendered), "[P1] a.md\n\nold")
	_, err = saving.WriteString("second half")
	b.must(err)
	b.must(saving.Close())
	b.has(b.read(rendered), "[P1] a.md\n\nfirst half, second half")
}

func TestEventsNeverReachAFilesystemThatIsMountedInsideTheMount(t *testing.T) {
	t.Parallel()
	needRoot(t)
	b := mounted(t, "go/a.md", "a rule", "go/b.md", "a rule")
	b.write("other/a.md", "no rule")
	w := b.watch("rules/p2")
	b.sh("mount --bind other rules/p2/go")
	defer b.sh("umount --lazy rules/p2/go")
	b.sh("mv .dsh/rules/go/a.md .dsh/rules/go/c.md")
	for _, name := range []string{"one.md", "two.md"} { // the second is of a later round
		b.write(rulesDir+name, "text")
		w.await("rules/p2", "CREATE "+name)
	}
	b.equal(b.ls("other"), "a.md")
}

func TestAHungProjectDoesNotStopEventsElsewhere(t *testing.T) {
	t.Parallel()
	far, b := mounted(t), mounted(t)
	addProject(b, far.path("rules/.shared/app"))
	b.sh("ls -R rules/projects/app/")
	w := b.watch("rules/p3")
	t.Cleanup(func() { far.signal("daemon", syscall.SIGCONT) })
	far.signal("daemon", syscall.SIGSTOP)
	for _, name := range []string{"one.md", "two.md"} {
		b.replace(rulesDir+name, at(3, "text"))
		w.await("rules/p3", "CREATE "+name)
	}
}

func TestAfterAWalkAndAChangeTheMountFallsIdle(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text", "go/b.md", "text")
	b.sh("mkdir app rules/sessions/s; cd app; cat ~/rules/here/rendered.md; find ~/rules/ ~/rules/here/ -type f -exec cat {} +")
	w := b.watch("rules/p0", rendered, "rules/status.md")
	b.sh("rulesfs move a.md p0")
	w.await("rules/p0", "CREATE a.md")
	calls := func() string {
		counts, err := os.ReadFile(fmt.Sprintf("/proc/%d/io", b.pid("watchdog")))
		b.must(err)
		return string(counts)
	}
	b.eventually("the watchdog rests", func() bool {
		before := calls()
		time.Sleep(1500 * time.Millisecond)
		return calls() == before
	})
	b.sh("fusermount3 -u rules")
}
