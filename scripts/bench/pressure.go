//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A tail is the slowest of some reads.
type tail struct {
	read    trial
	longest samples
}

func (t *tail) idle() time.Duration { return t.read.repeat(2000).percentile(99) }

// until reads without a pause until something is done.
func (t *tail) until(done <-chan error) time.Duration {
	for s := t.read.repeat(1); ; s = append(s, t.read()) {
		select {
		case err := <-done:
			must(err)
			t.longest = append(t.longest, slices.Max(s))
			return s.percentile(99)
		default:
		}
	}
}

func (t *tail) report(l *lab, work string, busy trial) {
	all := interleave(9, busy, t.idle)
	l.atMost("a read's 99th percentile "+work, all[0], "when idle", all[1], 10)
	l.note("the longest of those reads", t.longest[1:].String())
}

func background(work func() error) <-chan error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	return done
}

func measureImport(l *lab) {
	h := l.mounted(100)
	for n := range 2500 {
		h.write(fmt.Sprintf("pack/%d.md", n), ruleText("priority: 3", 100+n))
	}
	t := tail{read: h.reading()}
	t.report(l, "during an import of 2,500 files", func() time.Duration {
		defer h.shell("test -e rules/p3/pack/2499.md; rulesfs undo; sync; sleep 1")()
		return t.until(background(h.command("rulesfs", "import", "--into", "pack", "pack").Run))
	})
}

func measureStuck(l *lab) {
	const work = "while a save is stuck on a frozen disk"
	if os.Geteuid() != 0 {
		l.note("a read's 99th percentile "+work, "needs root")
		return
	}
	h, freeze := l.onOwnDisk()
	h.with(100, rulesDir, plain).mount()
	t, serial := tail{read: h.reading()}, 0
	t.report(l, work, func() time.Duration {
		serial++
		file := get(os.Create(h.path("rules/p2/0.md")))
		get(file.WriteString(ruleText(plain(0), serial)))
		thawed := freeze(500 * time.Millisecond)
		saved := background(file.Close)
		time.Sleep(10 * time.Millisecond)
		expect(len(saved) == 0, "the save is stuck")
		defer func() { must(<-saved) }()
		return t.until(thawed)
	})
}

// onOwnDisk returns a home on a filesystem of its own, and what makes every write to that wait for a while.
func (l *lab) onOwnDisk() (h home, freeze func(time.Duration) (thawed <-chan error)) {
	const freezeRequest, thawRequest = 0xc0045877, 0xc0045878 // FIFREEZE and FITHAW
	outer := l.home()
	outer.shell("truncate -s 64M image; mkfs.ext4 -q image; mkdir disk; mount -o loop image disk")()
	h = home{l, outer.path("disk")}
	l.atEnd(func() { _ = syscall.Unmount(h.dir, syscall.MNT_DETACH) })
	return h, func(lasting time.Duration) <-chan error {
		top := get(os.Open(h.dir))
		l.mu.Lock() // an interrupted run must not end before the thaw
		err := unix.IoctlSetInt(int(top.Fd()), freezeRequest, 0)
		return background(func() error {
			defer l.mu.Unlock()
			defer top.Close()
			time.Sleep(lasting)
			return errors.Join(err, unix.IoctlSetInt(int(top.Fd()), thawRequest, 0))
		})
	}
}
