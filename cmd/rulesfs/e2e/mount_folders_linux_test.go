package e2e

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// mountWithWatches mounts in a user namespace that allows only a few inotify watches.
func (b *box) mountWithWatches(limit int) {
	b.Helper()
	needFUSE(b)
	needRoot(b)
	// It can mount only in a mount namespace of its own, which the test looks into through /proc.
	b.write("limited", fmt.Sprintf("echo %d > /proc/sys/user/max_inotify_watches; exec rulesfs mount --foreground", limit))
	// A user namespace may not unmount what it inherits, so the copies go before it begins.
	daemon := b.start(b.command("unshare", "--mount", "bash", "-c", dropCopies+"exec unshare --map-root-user --mount bash -eu limited"))
	b.must(os.Symlink(fmt.Sprintf("/proc/%d/root%s", daemon.Process.Pid, b.path("rules")), b.path("mount")))
	b.eventually("it is mounted", func() bool { _, err := os.Stat(b.path("mount/p0")); return err == nil })
}

// withAndWithoutWatches runs a test on a mount at ~/mount.
func withAndWithoutWatches(t *testing.T, fill, test func(*box)) {
	t.Helper()
	for name, mount := range map[string]func(*box){
		"watched":        func(b *box) { b.mount(); b.must(os.Symlink("rules", b.path("mount"))) },
		"out of watches": func(b *box) { b.mountWithWatches(4) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBox(t)
			fill(b)
			mount(b)
			test(b)
		})
	}
}

func TestAFolderFromOutsideIsCurrentAtOnce(t *testing.T) {
	t.Parallel()
	withAndWithoutWatches(t, func(b *box) { b.sh("mkdir -p .dsh/rules/{1..8}") }, func(b *box) {
		for n := range 150 {
			folder := fmt.Sprintf("%d/new%d", 1+n%8, n)
			// Each way of looking is the first in its turn.
			sees := func(folder, text string) {
				for turn := range 3 {
					switch (n + turn) % 3 {
					case 0:
						b.has(b.read("mount/rendered.md"), folder+"/deep/a.md\n\n"+text)
					case 1:
						b.equal(b.read("mount/p2/"+folder+"/deep/a.md"), text)
					case 2:
						b.equal(strings.Join(b.find("mount/p2/"), " "), fmt.Sprintf("mount/p2/%s/ mount/p2/%s/ mount/p2/%[2]s/deep/ mount/p2/%[2]s/deep/a.md", folder[:1], folder))
					}
				}
			}
			b.write(rulesDir+folder+"/deep/a.md", "made")
			sees(folder, "made")
			b.must(syscall.Rename(b.path(rulesDir+folder), b.path(rulesDir+folder+"b")))
			b.write(rulesDir+folder+"b/deep/a.md", "moved")
			sees(folder+"b", "moved")
			b.write(rulesDir+folder+"b/deep/a.md", "again")
			sees(folder+"b", "again")
			b.must(os.Rename(b.path(rulesDir+folder+"b"), b.path(fmt.Sprint("gone", n))))
			b.equal(b.read("mount/rendered.md"), "")
		}
	})
}

func TestAReaderSeesAllOfAFoldersMoveOrNone(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	for n := range 20 {
		b.write(fmt.Sprintf("%sa/sub%d/%d.md", rulesDir, n%3, n), at(1, "text"))
	}
	b.mount()
	whole := func(text string, err error) error {
		for _, label := range []string{"[P1] a/", "[P0] a/", "[P3] b/"} {
			if strings.Count(text, label) == 20 && strings.Count(text, "\n## ") == 20 || text == "" && err == nil {
				return nil
			}
		}
		return fmt.Errorf("half a move (%w):\n%s", err, text)
	}
	stopReading := b.alongside(func() error { return whole(readBySize(b.path(rendered))) })
	stopRendering := b.alongside(func() error { return whole(b.try("rulesfs render 2>/dev/null")) })
	b.sh(`cd rules; for _ in 1 2 3 4 5; do
		mv p1/a p0/; mv p0/a p3/b; rulesfs undo; mv p0/a disabled/; mv disabled/a p3/b; mv p3/b p1/a; done`)
	stopReading()
	stopRendering()
}

func TestAnOpenFileGoesWithItsFolder(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a/old.md", at(1, "old"), "c/there.md", at(3, "there"))
	b.sh(`cd rules; exec 3>p1/a/old.md 4>p1/a/new.md; echo one >&3; echo one >&4
		mv p1/a p0/b; echo two >&3; mv -T p0/b p3/c; echo three >&4; exec 3>&- 4>&-`)
	b.awaitText(rendered, "[P3] c/new.md\n\none\nthree\n\n## [P3] c/old.md\n\none\ntwo\n\n## [P3] c/there.md")
	b.equal(b.ls(rulesDir), "c")
}

func TestTheUpgradeChangesNoByteWhereStateIsReadOnly(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	b.sh("rulesfs add text; rulesfs render > want; rm .local/state/rulesfs/*/folders")
	b.write(rulesDir+"archive/old.md", "retired")
	b.has(inOwnDev(b, `ln -s nowhere .dsh/rules/dangling; mount --bind -o ro .local .local
		rulesfs render > got; cmp got want; rulesfs move archive enabled || rulesfs render 2>/dev/null | cmp - want`),
		"rulesfs move archive enabled", "read-only")
}

// Processor time varies with the machine's load, but nowhere near the 16 times that a quadratic cost would make it.
func TestFoldersCostLinearTime(t *testing.T) {
	t.Parallel()
	sizes := [2]int{25, 100}
	if os.Getenv("RULESFS_LARGE") != "" {
		sizes = [2]int{250, 1000}
	}
	grow := func(b *box, from, to int) {
		for n := from * 10; n < to*10; n++ {
			b.write(fmt.Sprintf("%sall/f%d/%d.md", rulesDir, n/10, n), at(2, "text"))
		}
	}
	withAndWithoutWatches(t, func(b *box) { grow(b, 0, sizes[0]) }, func(b *box) {
		cost := func(folders int) map[string]time.Duration {
			b.read("mount/rendered.md")
			return map[string]time.Duration{
				"walk": b.leastProcessorTime(func() {
					b.equal(b.sh("find mount/p2 -type f -size -9 | wc -l"), fmt.Sprintln(10*folders))
				}),
				"rename and back": b.leastProcessorTime(func() {
					b.must(syscall.Rename(b.path("mount/p2/all"), b.path("mount/p2/each")))
					b.equal(b.ls(rulesDir), "each")
					b.must(syscall.Rename(b.path("mount/p2/each"), b.path("mount/p2/all")))
				}),
			}
		}
		few := cost(sizes[0])
		grow(b, sizes[0], sizes[1])
		for work, many := range cost(sizes[1]) {
			b.Logf("%s: %v for %d folders, %v for %d", work, few[work], sizes[0], many, sizes[1])
			if many > 10*few[work] {
				b.Errorf("%s: four times as many rules take more than ten times as long", work)
			}
		}
	})
}

// leastProcessorTime returns what some work costs the daemon, in the cheaper of two runs. Ticks would be too coarse.
func (b *box) leastProcessorTime(work func()) time.Duration {
	clock := int32(^b.pid("daemon")<<3 | 2) // as clock_getcpuclockid makes it
	cost := func() time.Duration {
		var before, after unix.Timespec
		b.must(unix.ClockGettime(clock, &before))
		work()
		b.must(unix.ClockGettime(clock, &after))
		return time.Duration(after.Nano() - before.Nano())
	}
	return min(cost(), cost())
}

// Releasing a folder changes only the state directory.
func TestTheDaemonHearsOfAReleasedFolder(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	b.sh("rulesfs add text; rm .local/state/rulesfs/*/folders; mkdir rules")
	b.write(rulesDir+"archive/old.md", "retired")
	beneath, err := os.OpenRoot(b.path("rules"))
	b.must(err)
	defer beneath.Close()
	b.mount()
	b.sh("rulesfs move archive enabled")
	b.eventually("the copy beneath the mountpoint has it", func() bool {
		text, _ := beneath.ReadFile("rendered.md")
		return strings.Contains(string(text), "retired")
	})
}
