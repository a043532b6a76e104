package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"rulesfs/core/disk"
)

const large = 2 * smallVersion

// plant puts versions of one size in a folder of the state directory, and returns their paths, oldest first.
func plant(t *testing.T, h *History, dir string, count int, size int64, age time.Duration) (paths []string) {
	t.Helper()
	if err := os.MkdirAll(h.State.Path(dir), 0o700); err != nil {
		t.Fatal(err)
	}
	for i := range count {
		path := h.State.Path(dir, time.Unix(int64(i), 0).UTC().Format(timeLayout)+".md")
		replaced := time.Now().Add(-age)
		for _, err := range []error{os.WriteFile(path, nil, 0o600), os.Truncate(path, size), os.Chtimes(path, replaced, replaced)} {
			if err != nil {
				t.Fatal(err)
			}
		}
		paths = append(paths, path)
	}
	return paths
}

func wantLast(t *testing.T, planted []string, count int) {
	t.Helper()
	dir := filepath.Dir(planted[0])
	if left, _ := filepath.Glob(filepath.Join(dir, "*.md")); !slices.Equal(left, planted[len(planted)-count:]) {
		t.Errorf("%s has %d versions, want its last %d", dir, len(left), count)
	}
}

func newHistory(t *testing.T, limit int64) *History {
	return &History{State: disk.State(t.TempDir()), limit: limit}
}

func TestWhatCannotBeDroppedCostsOthersNothing(t *testing.T) {
	h := newHistory(t, large)
	small := plant(t, h, "global/history/a.md", 30, 30, 2*undoPeriod)
	for i := range 5 {
		removed := plant(t, h, fmt.Sprint("global/history/log", i, ".md"), 1, large, 0)
		h.makeRoom(large)
		wantLast(t, removed, 1)
	}
	wantLast(t, small, 30)
}

func TestABusyNameEatsItsOwnHistory(t *testing.T) {
	h := newHistory(t, 8*large)
	small := plant(t, h, "global/history/small.md", 30, 30, 2*undoPeriod)
	quiet := plant(t, h, "global/history/quiet.md", 3, large, 2*undoPeriod)
	busy := plant(t, h, "global/history/busy.md", 20, large, 0)
	h.makeRoom(large)
	wantLast(t, small, 30)
	wantLast(t, quiet, 3)
	wantLast(t, busy, 6)
}

func TestEveryNameOfEveryScopeKeepsItsLastSmallVersions(t *testing.T) {
	h := newHistory(t, 0)
	var names [][]string
	for _, dir := range []string{"global/history/python/django.md", "global/history/history/a.md", "projects/p/history/a.md", "workspaces/w/history/a/b/c.md"} {
		names = append(names, plant(t, h, dir, 15, 30, 0))
	}
	scratch, rules := plant(t, h, "global/scratch/history/a", 15, 30, 0), plant(t, h, "sessions/history/rules", 15, 30, 0)
	h.makeRoom(blockSize)
	for _, versions := range names {
		wantLast(t, versions, lastVersions)
	}
	wantLast(t, scratch, 15)
	wantLast(t, rules, 15)
}

func TestWhatAnUndoNeedsGoesLast(t *testing.T) {
	h := newHistory(t, 10*large)
	stale := plant(t, h, "global/history/stale.md", 6, large, 2*undoPeriod)
	fresh := plant(t, h, "global/history/fresh.md", undoVersions, 4*large, 0)
	h.makeRoom(large)
	wantLast(t, fresh, undoVersions)
	wantLast(t, stale, 2)
}

func TestAFullHistoryIsNotWalkedForEachVersion(t *testing.T) {
	h := newHistory(t, 100*blockSize)
	plant(t, h, "global/history/a.md", lastVersions+99, 30, 0)
	h.makeRoom(blockSize)
	unseen := plant(t, h, "global/history/b.md", 20, large, 2*undoPeriod)
	for range 10 {
		h.makeRoom(blockSize)
	}
	wantLast(t, unseen, 20)
	h.makeRoom(blockSize)
	wantLast(t, unseen, 1)
}
