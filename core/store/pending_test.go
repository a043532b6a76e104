package store_test

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/internal/fixture"
	"rulesfs/core/store"
)

const (
	patience = time.Second
	brief    = 300*time.Millisecond + time.Nanosecond // no two things happen in the same instant
)

// withLogs gives a test the Logs of two stores that share a file, under a fake clock that only waiting advances.
func withLogs(t *testing.T, test func(t *testing.T, path string, writer, reader *store.Pending)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "flux")
		test(t, path, store.NewPending(path), store.NewPending(path))
	})
}

// steady returns what each pass was asked to read, and how long all took.
func steady(l *store.Pending) (passes [][]string, took time.Duration) {
	start := time.Now()
	l.Steady(func(files []string) { passes = append(passes, files) })
	return passes, time.Since(start).Round(100 * time.Millisecond)
}

func expect(t *testing.T, l *store.Pending, wait time.Duration, want ...[]string) {
	t.Helper()
	passes, took := steady(l)
	fixture.Equal(t, passes, want)
	fixture.Equal(t, took, wait)
}

func TestAQuietDirectoryIsReadOnce(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *store.Pending) {
		expect(t, reader, 0, nil)
		writer.Begin("", patience)()
		time.Sleep(time.Millisecond)
		expect(t, reader, 0, nil)
	})
}

func TestAReadThatOverlapsAMomentIsRepeatedAfterIt(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *store.Pending) {
		time.AfterFunc(brief, writer.Begin("", patience))
		expect(t, reader, 300*time.Millisecond, nil, nil)
	})
}

func TestOnlyTheRuleThatWasAwayIsReadAgain(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *store.Pending) {
		const file = "global/规则 \"a\"\n.md"
		time.AfterFunc(brief, writer.Begin(file, patience))
		expect(t, writer, 0, nil) // it holds the rule in memory
		expect(t, reader, 300*time.Millisecond, nil, []string{file})
	})
}

func TestOneWriterDoesNotEndAnothersMoment(t *testing.T) {
	withLogs(t, func(t *testing.T, path string, writer, reader *store.Pending) {
		writer.Begin("", patience)
		store.NewPending(path).Begin("", patience)() // in another container, it may even have the same process id
		time.Sleep(time.Millisecond)
		expect(t, reader, patience, nil, nil)
	})
}

func TestAKilledWriterHoldsUpNobodyForLong(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *store.Pending) {
		writer.Begin("", time.Hour)
		expect(t, reader, 4*time.Second, nil, nil)
	})
}

func TestAReaderFinishesUnderAWriterThatNeverDoes(t *testing.T) {
	withLogs(t, func(t *testing.T, _ string, writer, reader *store.Pending) {
		passes := 0
		reader.Steady(func([]string) {
			if passes++; passes > 100 {
				t.Fatal("the reader never finishes")
			}
			writer.Begin("", patience)()
		})
		fixture.Equal(t, passes > 1, true)
	})
}

func TestDamageAndAClockThatWasSetBackHoldUpNobody(t *testing.T) {
	withLogs(t, func(t *testing.T, path string, _, reader *store.Pending) {
		fixture.Must(t, disk.Append(path, "\x00\x00\n1 1 9000000000000000000 \"\"\n1 2 9"))
		expect(t, reader, 0, nil)
	})
}
