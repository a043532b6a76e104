// Package fault makes errors that read as a plain sentence and still match a kind with errors.Is.
package fault

import (
	"errors"
	"io/fs"
	"os"

	"rulesfs/core/message"
)

// The kinds that io/fs lacks.
var (
	ErrTooLarge = message.TooLarge
	ErrTooMany  = message.TooManyRules
)

type fault struct{ kind, says error }

func (f fault) Error() string                { return f.says.Error() }
func (f fault) In(l message.Language) string { return l.Word(f.says) }
func (f fault) Unwrap() error                { return f.kind }

// New returns an error that reads as the message, and matches the kind alone.
func New(kind, says error) error { return fault{kind, says} }

// Invalid is New for bad input.
func Invalid(says error) error { return New(fs.ErrInvalid, says) }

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
