package e2e

import (
	"fmt"
	"os"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// holdLock takes the lock that each change needs, as a command in mid-change has it.
func (b *box) holdLock() (release func()) {
	b.Helper()
	lock, err := os.OpenFile(b.path(b.state("lock")), os.O_RDWR|os.O_CREATE, 0o600)
	b.must(err)
	b.Cleanup(func() { _ = lock.Close() })
	b.must(unix.Flock(int(lock.Fd()), unix.LOCK_EX))
	return func() { b.must(unix.Flock(int(lock.Fd()), unix.LOCK_UN)) }
}

// A reader that waited would answer only after the save had given up, and the save would be missing at the end.
func TestReadersAnswerWhileASaveWaitsForTheLock(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "old", "x.md", "bystander")
	release := b.holdLock()
	save := b.start(b.command("bash", "-ec", "echo started > said; echo new > rules/p2/a.md"))
	b.awaitText("said", "started")
	for range 3 {
		time.Sleep(50 * time.Millisecond) // lets the save reach the lock
		b.has(b.sh("cd rules; cat rendered.md status.md; ls -l p2; cat p2/x.md"), "a.md\n\nold\n", "included", "x.md", "bystander")
	}
	release()
	b.must(save.Wait())
	b.equal(b.read(rulesDir+"a.md"), "new\n")
	b.has(b.read(rendered), "a.md\n\nnew\n")
}

func TestASaveThatNeverGetsTheLockFailsInAShell(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "old")
	release := b.holdLock()
	if output, err := b.try("echo new > rules/p2/a.md"); err == nil {
		t.Fatalf("the save succeeded: %q", output)
	}
	release()
	b.has(b.read(rendered), "a.md\n\nold\n")
	b.equal(b.read(rulesDir+"a.md"), "old")
}

func TestASaveDuringALongUndoIsStored(t *testing.T) {
	t.Parallel()
	imported := scaled(3000)
	b := mounted(t, "a.md", at(0, "old"))
	for n := range imported {
		b.write(fmt.Sprintf("source/r%d.md", n), fmt.Sprint("rule ", n))
	}
	b.sh("rulesfs import source")
	undo := b.start(b.command("rulesfs", "undo"))
	b.within(patience, "the undo has begun", func() bool {
		left, _ := os.ReadDir(b.path(rulesDir))
		return len(left) < imported
	})
	b.sh("echo new > rules/p0/a.md")
	b.has(b.read(rendered), "[P0] a.md\n\nnew\n")
	b.must(undo.Wait())
	b.equal(b.ls(rulesDir), "a.md")
	b.equal(b.read(rulesDir+"a.md"), at(0, "new"))
}
