package store

import (
	"fmt"
	"os"
	"testing"
	"time"

	"rulesfs/core/disk"
)

func TestOldestGoFirstButNeverANamesNewest(t *testing.T) {
	h := History{State: disk.State(t.TempDir()), limit: 10 * blockSize}
	born := time.Unix(0, 0)
	keep := func(name, text string) {
		t.Helper()
		born = born.Add(time.Second)
		if _, err := h.Keep(disk.GlobalScope, name, text, born, Plain, false); err != nil {
			t.Fatal(err)
		}
	}
	keep("deleted.md", "the only copy")
	for i := range 50 {
		keep("busy.md", fmt.Sprint(i))
	}
	versions := h.Versions(disk.GlobalScope, "busy.md")
	if len(h.Versions(disk.GlobalScope, "deleted.md")) != 1 || len(versions) < lastVersions+9 || len(versions) > lastVersions+11 {
		t.Fatalf("kept %v", versions)
	}
	for i, version := range versions {
		if text, _ := os.ReadFile(h.Path(disk.GlobalScope, "busy.md", version)); string(text) != fmt.Sprint(50-len(versions)+i) {
			t.Errorf("version %d of %d is %q", i, len(versions), text)
		}
	}
}

func TestVersionsFromOneMomentAreKeptOnceEach(t *testing.T) {
	h := History{State: disk.State(t.TempDir()), limit: historyLimit}
	for _, text := range []string{"a", "a", "b", "b"} {
		if _, err := h.Keep(disk.GlobalScope, "x.md", text, time.Unix(1, 0), Plain, false); err != nil {
			t.Fatal(err)
		}
	}
	if versions := h.Versions(disk.GlobalScope, "x.md"); len(versions) != 2 {
		t.Errorf("kept %v", versions)
	}
}
