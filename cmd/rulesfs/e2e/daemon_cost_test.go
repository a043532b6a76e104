package e2e

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestListingProjectsCostsLinearReads(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	readsWith := func(first, last int) int {
		b.sh(fmt.Sprintf("for n in $(seq %d %d); do mkdir app$n; rulesfs trust app$n; done", first, last))
		fewest := math.MaxInt
		for range 3 { // the daemon may still be following the changes
			before := b.counter("io", "syscr")
			b.has(b.sh("ls -l rules/projects/"), fmt.Sprint("app", last))
			fewest = min(fewest, b.counter("io", "syscr")-before)
		}
		return fewest
	}
	if few, many := readsWith(1, 12), readsWith(13, 60); many > 7*few {
		t.Errorf("12 projects take %d read calls, and five times as many take %d", few, many)
	}
}

// Their own copies would take 75 MB.
func TestSessionsWithoutRulesShareOnePrompt(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", strings.Repeat("some text\n", 25_000))
	b.sh("rulesfs set budget 1m")
	prompt := b.read(rendered)
	for n := range 300 {
		session := fmt.Sprint("rules/sessions/s", n)
		b.must(os.Mkdir(b.path(session), 0o755))
		b.equal(b.read(session+"/rendered.md"), prompt)
	}
	b.holdsAtMost(40)
}

// ticks returns the processor time that the daemon has used, in hundredths of a second.
func (b *box) ticks() (sum int) {
	b.Helper()
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", b.pid("daemon")))
	b.must(err)
	_, afterName, _ := strings.Cut(string(stat), ") ")
	for _, field := range strings.Fields(afterName)[11:13] { // utime and stime
		n, err := strconv.Atoi(field)
		b.must(err)
		sum += n
	}
	return sum
}

func TestADaemonThatRefusedTooManyRulesIsIdle(t *testing.T) {
	t.Parallel()
	b := mounted(t, "a.md", "text")
	b.signal("daemon", syscall.SIGSTOP) // so that it meets them all at once
	b.sh("cd .dsh/rules; seq -f %g.md 50001 | xargs touch")
	b.signal("daemon", syscall.SIGCONT)
	b.has(b.read("rules/status.md"), "50,000")

	var ticks, reads int
	for range 5 { // it may first finish what it has begun
		ticks, reads = b.ticks(), b.counter("io", "syscr")
		time.Sleep(2 * time.Second)
		if ticks, reads = b.ticks()-ticks, b.counter("io", "syscr")-reads; ticks <= 2 && reads <= 20 {
			return
		}
	}
	t.Errorf("with nothing to do, the daemon used %d ticks and %d read calls", ticks, reads)
}
