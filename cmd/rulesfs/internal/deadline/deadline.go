// Package deadline bounds calls that a hung filesystem would block for good.
package deadline

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// ErrNoAnswer is the result of a call that was abandoned.
var ErrNoAnswer = errors.New("it does not answer")

// Call abandons call after patience. A system call cannot be cancelled, so its goroutine may stay.
func Call[T any](patience time.Duration, call func() (T, error)) (T, error) {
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
		return *new(T), ErrNoAnswer
	}
}

// Stat is os.Stat under a deadline.
func Stat(patience time.Duration, path string) (fs.FileInfo, error) {
	return Call(patience, func() (fs.FileInfo, error) { return os.Stat(path) })
}
