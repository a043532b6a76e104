package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestEveryEarlierChangeIsHeardByTheBarrier(t *testing.T) {
	w, dir := NewWatcher(func() {}), t.TempDir()
	defer w.Close()
	feed := w.newFeed()
	feed.add(dir, ".")
	for n := range 1000 {
		name := fmt.Sprint(n % 3)
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
		w.Barrier()
		if events := feed.take(); !events.changed[name] && !events.lost {
			t.Fatalf("change %d was not heard", n)
		}
	}
}

func TestAFeedIsLostWithItsDirectory(t *testing.T) {
	w, dir := NewWatcher(func() {}), filepath.Join(t.TempDir(), "rules")
	defer w.Close()
	for range 300 {
		err := os.Mkdir(dir, 0o755)
		feed := w.newFeed()
		if err != nil || !feed.add(dir, ".") || os.Rename(dir, dir+".old") != nil || os.Remove(dir+".old") != nil {
			t.Fatalf("cannot set up: %v", err)
		}
		w.Barrier()
		if !feed.take().lost {
			t.Fatal("the feed still trusts its events")
		}
		feed.remove(dir)
	}
}

func TestEventsWakeWithNoBarrier(t *testing.T) {
	woken := make(chan bool, 100)
	w, dir := NewWatcher(func() { woken <- true }), t.TempDir()
	defer w.Close()
	w.newFeed().add(dir, ".")
	for n := range 100 {
		if err := os.Mkdir(filepath.Join(dir, fmt.Sprint(n)), 0o755); err != nil {
			t.Fatal(err)
		}
		select {
		case <-woken:
		case <-time.After(time.Minute):
			t.Fatalf("change %d woke nobody", n)
		}
	}
}
