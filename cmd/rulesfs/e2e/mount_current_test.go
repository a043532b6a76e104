package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// version is a body whose every line tells which write it is from, and whose length varies.
func version(n int) string {
	return strings.Repeat(fmt.Sprintf("version %d\n", n), 20+n%7*150) + "end"
}

// readBySize reads as Node's readFileSync does: as many bytes as fstat promises.
func readBySize(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	data := make([]byte, info.Size())
	_, err = file.ReadAt(data, 0)
	return string(data), err
}

func TestNoReadIsStaleOrTorn(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", version(0))
	number := regexp.MustCompile(`version (\d+)`)
	stop := b.alongside(func() error {
		text, err := readBySize(b.path(rendered))
		match := number.FindStringSubmatch(text)
		if err != nil || match == nil {
			return fmt.Errorf("the rule is missing (%w): %q", err, text)
		}
		if n, _ := strconv.Atoi(match[1]); !strings.HasSuffix(text, "a.md\n\n"+version(n)+"\n") {
			return fmt.Errorf("a mixed or short text: %q", text)
		}
		return nil
	})
	for n := 1; n <= 2000; n++ {
		b.replace(rulesDir+"a.md", version(n))
		b.has(b.read(rendered), version(n))
	}
	stop()
}

func TestWritesInPlaceThatKeepSizeAndTimeAreSeen(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "0000")
	info, err := os.Stat(b.path(rulesDir + "a.md"))
	b.must(err)
	for n := 1000; n < 3000; n++ {
		b.write(rulesDir+"a.md", strconv.Itoa(n))
		b.must(os.Chtimes(b.path(rulesDir+"a.md"), info.ModTime(), info.ModTime()))
		b.has(b.read(rendered), "\n"+strconv.Itoa(n)+"\n")
	}
}

func TestChangesThatRaiseNoEventAreSeen(t *testing.T) {
	t.Parallel()
	b := mounted(t)
	b.sh("mkdir far; echo 0 | tee far/soft.md > far/hard.md; ln -s ~/far/soft.md .dsh/rules/; ln far/hard.md .dsh/rules/")
	for n := 100; n < 400; n++ {
		b.write("far/hard.md", fmt.Sprint("hard ", n))
		b.replace("far/soft.md", fmt.Sprint("soft ", n))
		b.has(b.read(rendered), fmt.Sprint("hard ", n), fmt.Sprint("soft ", n))
	}
}

func TestAReplacedRulesDirectoryIsFollowed(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "first set")
	b.sh("mv .dsh/rules old")
	b.has(b.read(rendered), "first set")
	b.has(b.read("rules/status.md"), "has vanished")
	b.fails("rulesfs render", "has vanished")
	b.fails("echo x > rules/p2/new.md", "No such file")

	b.sh("mkdir new; echo second set > new/a.md; ln -s ~/new .dsh/rules")
	b.has(b.read(rendered), "second set")
	b.sh("ln -sfn ~/old .dsh/rules")
	b.has(b.read(rendered), "first set")
	b.write("old/a.md", "edited after the switch")
	b.has(b.read(rendered), "edited after the switch")
	b.lacks(b.read("rules/status.md"), "Warnings")
	b.sh("rulesfs pause")
	b.equal(b.read(rendered), "")
}

func TestAnEventOverflowLosesNothing(t *testing.T) {
	t.Parallel()
	limit, err := os.ReadFile("/proc/sys/fs/inotify/max_queued_events")
	if err != nil {
		lacking(t, "inotify")
	}
	queue, _ := strconv.Atoi(strings.TrimSpace(string(limit)))
	b := mounted(t, "a.md", "before", "gone.md", "doomed", ".even", "", ".odd", "")
	b.has(b.read(rendered), "before")
	b.signal("daemon", syscall.SIGSTOP)
	for n := range queue + 100 { // two names in turn, since equal events in a row merge
		b.must(os.Chmod(b.path(rulesDir+[]string{".even", ".odd"}[n%2]), 0o600))
	}
	b.write(rulesDir+"a.md", "after")
	b.must(os.Remove(b.path(rulesDir + "gone.md")))
	b.signal("daemon", syscall.SIGCONT)
	text := b.read(rendered)
	b.has(text, "after")
	b.lacks(text, "doomed")
}

func TestRulesOnAFilesystemThatSendsNoEvents(t *testing.T) {
	t.Parallel()
	b := mounted(t)
	b.sh("mkdir rules/.shared; echo 0 > rules/.shared/a.md; rulesfs mount --rules rules/.shared ~/second")
	defer b.sh("rulesfs unmount ~/second")
	backing, _ := strings.CutSuffix(b.sh("echo .local/state/rulesfs/*/global/scratch/.shared/a.md"), "\n")
	for n := 100; n < 200; n++ {
		b.write(backing, strconv.Itoa(n))
		b.has(b.read("second/rendered.md"), "\n"+strconv.Itoa(n)+"\n")
	}
}

func TestRenderedChangesOnlyWithItsBytes(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	const identity = "stat -c '%i %s %y' rules/rendered.md"
	before := b.sh(identity)
	b.sh("touch rules/p2/a.md; echo x > rules/disabled/b.md; echo text > same; mv same .dsh/rules/a.md")
	b.equal(b.sh(identity), before)

	open, err := os.Open(b.path(rendered))
	b.must(err)
	defer open.Close()
	b.sh("echo other > rules/p2/a.md")
	b.lacks(b.sh(identity), before)
	old := make([]byte, 4096)
	n, _ := open.Read(old)
	b.has(string(old[:n]), "\ntext\n")
}

func TestAReplacedPromptThatIsOpenCanBeOpenedAgain(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "before")
	b.has(b.sh(`exec 3< rules/rendered.md; echo after > rules/p2/a.md; grep -q after rules/rendered.md
		cat $(seq -f rules/rendered.%gk.md 2 101) > /dev/null; cat /dev/fd/3`), "\nbefore\n")
}

// cp skips a file whose inode changes between its stat and its open.
func TestReadersOfOneVersionMeetOneInode(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	for n := range 300 {
		b.write(rulesDir+"a.md", version(n))
		var seen [4]syscall.Stat_t
		var readers sync.WaitGroup
		for i := range seen {
			readers.Go(func() { _ = syscall.Stat(b.path("rules/rendered.8k.md"), &seen[i]) })
		}
		readers.Wait()
		for _, other := range seen {
			if other.Ino == 0 || other.Ino != seen[0].Ino {
				t.Fatalf("version %d has the inodes %d and %d", n, seen[0].Ino, other.Ino)
			}
		}
	}
}

// The last close is told by the inode number that the kernel has cached, which the answer to any chmod or touch replaces.
func TestTouchingARuleInMidSaveStoresNothing(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", at(1, "old"))
	b.equal(b.sh("{ echo half; touch rules/p1/a.md; tail -n1 .dsh/rules/a.md >&2; echo whole; } > rules/p1/a.md"), "old\n")
	b.equal(b.read(rulesDir+"a.md"), at(1, "half\nwhole"))
}
