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

// This file tells readers in every process that a rules directory is between two whole states.
//
// That is so while a tool has removed a rule in order to write it again, and while a change of several
// files switches their names. The writer logs when such a moment begins and ends. A reader takes no
// lock: it reads the rules, then the log, and reads again if a moment overlapped its read.

const (
	// longest bounds a moment, so that a writer that is killed or stopped holds up nobody for long.
	longest     = 4 * time.Second
	maxAttempts = 8
	maxLog      = 256 << 10
	tail        = 64 << 10 // of the log; it has all the moments that can still matter
	lineFormat  = "%d %d %d %q\n"
)

// A Pending is safe for concurrent use.
type Pending struct {
	path   string
	writer int // not the process id, which containers reuse and two stores may share
	serial atomic.Int64

	mu      sync.Mutex
	read    os.FileInfo
	moments []moment
}

// NewPending returns the Log that is kept in a file.
func NewPending(path string) *Pending { return &Pending{path: path, writer: rand.Int()} }

type moment struct {
	writer, serial int
	until          int64  // in nanoseconds
	file           string // the one rule that it concerns, or "" for any
}

// Begin logs a moment that lasts until end is called, or patience runs out. A log that cannot be written stops no change.
func (l *Pending) Begin(file string, patience time.Duration) (end func()) {
	if info, err := os.Stat(l.path); err == nil && info.Size() > maxLog && time.Since(info.ModTime()) > longest {
		_ = os.Remove(l.path)
	}
	serial := l.serial.Add(1)
	lastsUntil := func(t time.Time) {
		_ = disk.Append(l.path, fmt.Sprintf(lineFormat, l.writer, serial, t.UnixNano(), file))
	}
	lastsUntil(time.Now().Add(min(patience, longest)))
	return sync.OnceFunc(func() { lastsUntil(time.Now()) })
}

// Steady calls read until no moment has overlapped it, or a few times at most. With no files, read is to look
// at everything. With files, only those can have been caught in between, and it must look at no others:
// a tool that rewrites rule after rule would otherwise never let it finish.
func (l *Pending) Steady(read func(files []string)) {
	var files []string
	for range maxAttempts {
		start := time.Now()
		read(files)
		overlapping := slices.DeleteFunc(l.since(start), func(m moment) bool {
			ours := m.writer == l.writer // this store holds such a rule in memory
			return m.file != "" && (ours || files != nil && !slices.Contains(files, m.file))
		})
		if len(overlapping) == 0 {
			return
		}
		l.outwait(overlapping)
		files = nil
		for _, m := range overlapping {
			files = append(files, m.file)
		}
		if slices.Contains(files, "") {
			files = nil
		}
	}
}

// Outwait returns when the moments that have begun are over.
func (l *Pending) Outwait() { l.outwait(l.since(time.Now())) }

func (l *Pending) outwait(moments []moment) {
	for slices.ContainsFunc(l.since(time.Now()), func(m moment) bool { return slices.Contains(moments, m) }) {
		time.Sleep(time.Millisecond)
	}
}

// since returns the moments that lasted until start or longer.
func (l *Pending) since(start time.Time) (moments []moment) {
	info, err := os.Stat(l.path)
	if err != nil || start.Sub(info.ModTime()) > longest {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.read == nil || l.read.Size() != info.Size() || !l.read.ModTime().Equal(info.ModTime()) {
		l.read, l.moments = info, l.parse(info.Size())
	}
	latest := time.Now().Add(longest).UnixNano() // a clock that was set back must not make a moment last
	for _, m := range l.moments {
		if start.UnixNano() <= m.until && m.until <= latest {
			moments = append(moments, m)
		}
	}
	return moments
}

func (l *Pending) parse(size int64) (moments []moment) {
	file, err := os.Open(l.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data := make([]byte, min(size, tail))
	n, _ := file.ReadAt(data, size-int64(len(data)))
	seen := map[[2]int]bool{}
	oldest := time.Now().Add(-2 * longest).UnixNano()
	for _, line := range slices.Backward(slices.Collect(bytes.Lines(data[:n]))) {
		var m moment
		if _, err := fmt.Sscanf(string(line), lineFormat, &m.writer, &m.serial, &m.until, &m.file); err != nil {
			continue
		}
		if m.until < oldest {
			break
		}
		if id := [2]int{m.writer, m.serial}; !seen[id] {
			seen[id], moments = true, append(moments, m)
		}
	}
	return moments
}
