package disk

import (
	"io/fs"
	"os"
	"time"
)

// This file bounds calls that a hung filesystem would block for good.

// Timed abandons call after patience. A system call cannot be cancelled, so its goroutine may stay.
func Timed[T any](patience time.Duration, call func() (T, error)) (T, error) {
	type answer struct {
		value T
		err   error
	}
	answered := make(chan answer, 1)
	go func() {
		value, err := call()
		answered <- answer{value, err}
	}()
	select {
	case a := <-answered:
		return a.value, a.err
	case <-time.After(patience):
		return *new(T), ErrHung
	}
}

// TimedStat is os.Stat under a deadline.
func TimedStat(patience time.Duration, path string) (fs.FileInfo, error) {
	return Timed(patience, func() (fs.FileInfo, error) { return os.Stat(path) })
}
