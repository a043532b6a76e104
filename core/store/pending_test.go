package store

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
)

const (
	timeout = time.Second
	brief   = 300*time.Millisecond + time.Nanosecond // no two things happen in the same instant
)

// withLogs gives a test the logs of two stores that share a file, under a fake clock that only waiting advances.
func withLogs(t *testing.T, test func(t *testing.T, path string, writer, reader *Pending)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "flux")
		test(t, path, newPending(path), newPending(path))
	})
}

// steady returns what each pass was asked to read, and how long all took.
func steady(l *Pending) (passes [][]string, took time.Duration) {
	start := time.Now()
	l.ReadWhole(func(files []string) { passes = append(passes, files) })
	return passes, time.Since(start).Round(100 * time.Millisecond)
}

func expect(t *testing.T, l *Pending, wait time.Duration, want ...[]string) {
	t.Helper()
	passes, took := steady(l)
	fixture.Equal(t, passes, want)
	fixture.Equal(t, took, wait)
}

func TestAQuietDirectoryIsReadOnce(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *Pending) {
		expect(t, reader, 0, nil)
		writer.Begin("", timeout)()
		time.Sleep(time.Millisecond)
		expect(t, reader, 0, nil)
	})
}

func TestAReadThatOverlapsAnIntervalIsRepeatedAfterIt(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *Pending) {
		time.AfterFunc(brief, writer.Begin("", timeout))
		expect(t, reader, 300*time.Millisecond, nil, nil)
	})
}

func TestOnlyTheRuleThatWasAwayIsReadAgain(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *Pending) {
		const file = "global/规则 \"a\"\n.md"
		time.AfterFunc(brief, writer.Begin(file, timeout))
		expect(t, writer, 0, nil) // it holds the rule in memory
		expect(t, reader, 300*time.Millisecond, nil, []string{file})
	})
}

func TestOneWriterDoesNotEndAnothersInterval(t *testing.T) {
	withLogs(t, func(t *testing.T, path string, writer, reader *Pending) {
		writer.Begin("", timeout)
		newPending(path).Begin("", timeout)() // in another container, it may even have the same process id
		time.Sleep(time.Millisecond)
		expect(t, reader, timeout, nil, nil)
	})
}

func TestAKilledWriterHoldsUpNobodyForLong(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *Pending) {
		writer.Begin("", time.Hour)
		expect(t, reader, 4*time.Second, nil, nil)
	})
}

func TestAReaderFinishesUnderAWriterThatNeverDoes(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *Pending) {
		passes := 0
		reader.ReadWhole(func([]string) {
			if passes++; passes > 100 {
				t.Fatal("the reader never finishes")
			}
			writer.Begin("", timeout)()
		})
		fixture.Equal(t, passes > 1, true)
	})
}

func TestDamageAndAClockThatWasSetBackHoldUpNobody(t *testing.T) {
	withLogs(t, func(t *testing.T, path string, _, reader *Pending) {
		fixture.Must(t, disk.Append(path, "\x00\x00\n1 1 9000000000000000000 \"\"\n1 2 9"))
		expect(t, reader, 0, nil)
	})
}
