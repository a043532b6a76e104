package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"rulesfs/core/disk"
)

const (
	// longest bounds an interval, so that a writer that is killed or stopped holds up nobody for long.
	longest     = 4 * time.Second
	maxAttempts = 8
	maxLog      = 256 << 10
	tail        = 64 << 10 // of the log; it has all the intervals that can still matter
	lineFormat  = "%d %d %d %q\n"
)

// Pending tells readers in every process that a rules directory is between two whole states. That is so while
// a tool has removed a rule in order to write it again, and while a change of several files switches their names.
//
// The writer logs when such an interval begins and ends. A reader takes no lock: it reads the rules, then the log,
// and reads again if an interval overlapped its read. It is safe for concurrent use.
type Pending struct {
	path   string
	writer int // not the process id, which containers reuse and two stores may share
	serial atomic.Int64

	mu        sync.Mutex
	parsed    os.FileInfo // the log, when intervals was read from it
	intervals []interval
}

func newPending(path string) *Pending { return &Pending{path: path, writer: rand.Int()} }

type interval struct {
	writer, serial int
	until          int64  // in nanoseconds
	file           string // the one rule that it concerns, or "" for any
}

// Begin logs an interval that lasts until end is called, or times out. A log that cannot be written stops no change.
func (p *Pending) Begin(file string, timeout time.Duration) (end func()) {
	if info, err := os.Stat(p.path); err == nil && info.Size() > maxLog && time.Since(info.ModTime()) > longest {
		_ = os.Remove(p.path)
	}
	serial := p.serial.Add(1)
	lastsUntil := func(t time.Time) {
		_ = disk.Append(p.path, fmt.Sprintf(lineFormat, p.writer, serial, t.UnixNano(), file))
	}
	lastsUntil(time.Now().Add(min(timeout, longest)))
	return sync.OnceFunc(func() { lastsUntil(time.Now()) })
}

// ReadWhole calls read until no interval has overlapped it, or a few times at most. With no files, read is to look
// at everything. With files, only those can have been caught in between, and it must look at no others:
// a tool that rewrites rule after rule would otherwise never let it finish.
func (p *Pending) ReadWhole(read func(files []string)) {
	var files []string
	for range maxAttempts {
		start := time.Now()
		read(files)
		overlapping := slices.DeleteFunc(p.since(start), func(in interval) bool {
			ours := in.writer == p.writer // this store holds such a rule in memory
			return in.file != "" && (ours || files != nil && !slices.Contains(files, in.file))
		})
		if len(overlapping) == 0 {
			return
		}
		p.waitFor(overlapping)
		files = nil
		for _, in := range overlapping {
			files = append(files, in.file)
		}
		if slices.Contains(files, "") {
			files = nil
		}
	}
}

// Wait returns when the intervals that have begun are over.
func (p *Pending) Wait() { p.waitFor(p.since(time.Now())) }

func (p *Pending) waitFor(intervals []interval) {
	for slices.ContainsFunc(p.since(time.Now()), func(in interval) bool { return slices.Contains(intervals, in) }) {
		time.Sleep(time.Millisecond)
	}
}

// since returns the intervals that lasted until start or longer.
func (p *Pending) since(start time.Time) (intervals []interval) {
	info, err := os.Stat(p.path)
	if err != nil || start.Sub(info.ModTime()) > longest {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.parsed == nil || p.parsed.Size() != info.Size() || !p.parsed.ModTime().Equal(info.ModTime()) {
		p.parsed, p.intervals = info, p.parse(info.Size())
	}
	latest := time.Now().Add(longest).UnixNano() // a clock that was set back must not make an interval last
	for _, in := range p.intervals {
		if start.UnixNano() <= in.until && in.until <= latest {
			intervals = append(intervals, in)
		}
	}
	return intervals
}

func (p *Pending) parse(size int64) (intervals []interval) {
	file, err := os.Open(p.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data := make([]byte, min(size, tail))
	n, _ := file.ReadAt(data, size-int64(len(data)))
	seen := map[[2]int]bool{}
	oldest := time.Now().Add(-2 * longest).UnixNano()
	for _, line := range slices.Backward(slices.Collect(bytes.Lines(data[:n]))) {
		var in interval
		if _, err := fmt.Sscanf(string(line), lineFormat, &in.writer, &in.serial, &in.until, &in.file); err != nil {
			continue
		}
		if in.until < oldest {
			break
		}
		if id := [2]int{in.writer, in.serial}; !seen[id] {
			seen[id], intervals = true, append(intervals, in)
		}
	}
	return intervals
}
