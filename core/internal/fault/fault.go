// Package fault makes errors that read as a plain sentence and still match a kind with errors.Is.
package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// The kinds that io/fs lacks.
var (
	ErrTooLarge = errors.New("too large")
	ErrTooMany  = errors.New("too many rules")
)

type fault struct {
	kind    error
	message string
}

func (f fault) Error() string { return f.message }
func (f fault) Unwrap() error { return f.kind }

// New returns an error of the given kind, whose text is the message alone.
func New(kind error, format string, args ...any) error {
	return fault{kind, fmt.Sprintf(format, args...)}
}

// Invalid is New for bad input.
func Invalid(format string, args ...any) error {
	return New(fs.ErrInvalid, format, args...)
}

// Cause strips the operation and path from an os error, for a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
