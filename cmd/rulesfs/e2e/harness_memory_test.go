package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
)

// counter returns a number from one of the daemon's files in /proc, such as VmRSS from status.
func (b *box) counter(file, key string) int {
	b.Helper()
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", b.pid("daemon"), file))
	b.must(err)
	match := regexp.MustCompile(`(?m)^` + key + `:\s*(\d+)`).FindSubmatch(text)
	if match == nil {
		b.Fatalf("there is no %s in:\n%s", key, text)
	}
	n, err := strconv.Atoi(string(match[1]))
	b.must(err)
	return n
}

// holdsAtMost bounds the most memory that the daemon has had at any time.
func (b *box) holdsAtMost(megabytes int) {
	b.Helper()
	peak := b.counter("status", "VmHWM") >> 10
	if b.Logf("the daemon held %d MB", peak); peak > megabytes {
		b.Fatalf("want %d MB at most", megabytes)
	}
}
