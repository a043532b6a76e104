package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestEveryEarlierChangeIsHeardByTheBarrier(t *testing.T) {
	w, dir := New(func() {}), t.TempDir()
	defer w.Close()
	feed := w.NewFeed()
	feed.Add(dir, ".")
	for n := range 1000 {
		name := fmt.Sprint(n % 3)
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
		w.Barrier()
		if names, lost := feed.Take(); !names[name] && !lost {
			t.Fatalf("change %d was not heard", n)
		}
	}
}

func TestAFeedIsLostWithItsDirectory(t *testing.T) {
	w, dir := New(func() {}), filepath.Join(t.TempDir(), "rules")
	defer w.Close()
	for range 300 {
		err := os.Mkdir(dir, 0o755)
		feed := w.NewFeed()
		if err != nil || !feed.Add(dir, ".") || os.Rename(dir, dir+".old") != nil || os.Remove(dir+".old") != nil {
			t.Fatalf("cannot set up: %v", err)
		}
		w.Barrier()
		if _, lost := feed.Take(); !lost {
			t.Fatal("the feed still trusts its events")
		}
		feed.Remove(dir)
	}
}
