package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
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

func TestADirectoryIsNotWatchedUnderTwoNames(t *testing.T) {
	w, dir := New(func() {}), filepath.Join(t.TempDir(), "old")
	defer w.Close()
	feed := w.NewFeed()
	if os.Mkdir(dir, 0o755) != nil || !feed.Add(dir, "old") || os.Rename(dir, dir+".new") != nil {
		t.Fatal("cannot set up")
	}
	if feed.Add(dir+".new", "new") {
		t.Fatal("its events would come under the old name")
	}
	if feed.Remove(dir); !feed.Add(dir+".new", "new") {
		t.Fatal("the old name still stands in the way")
	}
}

func TestAnOverflowLosesEveryFeed(t *testing.T) {
	limit, err := os.ReadFile("/proc/sys/fs/inotify/max_queued_events")
	var events int
	if _, _ = fmt.Sscan(string(limit), &events); err != nil || events > 1<<21 {
		t.Skip("the kernel's queue is too long to fill")
	}
	w, dir := New(func() {}), t.TempDir()
	defer w.Close()
	busy, still := w.NewFeed(), w.NewFeed()
	names := []string{filepath.Join(dir, "a"), filepath.Join(dir, "b")} // two equal events in a row would merge
	if os.Mkdir(names[0], 0o755) != nil || os.Mkdir(names[1], 0o755) != nil || !busy.Add(dir, ".") || !still.Add(t.TempDir(), ".") {
		t.Fatal("cannot set up")
	}
	w.mu.Lock() // keeps the listener out
	for n := range events + 1 {
		_ = os.Chmod(names[n%2], 0o755)
	}
	w.mu.Unlock()
	w.Barrier()
	if _, lost := still.Take(); !lost {
		t.Fatal("the feed still trusts its events")
	}
}

func TestEventsStirWithNoBarrier(t *testing.T) {
	stirred := make(chan bool, 100)
	w, dir := New(func() { stirred <- true }), t.TempDir()
	defer w.Close()
	w.NewFeed().Add(dir, ".")
	for n := range 100 {
		if err := os.Mkdir(filepath.Join(dir, fmt.Sprint(n)), 0o755); err != nil {
			t.Fatal(err)
		}
		select {
		case <-stirred:
		case <-time.After(time.Minute):
			t.Fatalf("change %d woke nobody", n)
		}
	}
}
