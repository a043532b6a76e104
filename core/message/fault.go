package message

import (
	"errors"
	"io/fs"
	"os"
)

// This file makes errors that read as a plain sentence and still match a kind with errors.Is.

type kindError struct{ kind, says error }

func (f kindError) Error() string        { return f.says.Error() }
func (f kindError) In(l Language) string { return l.Word(f.says) }
func (f kindError) Unwrap() error        { return f.kind }

// Is returns an error that reads as the message, and matches the kind alone.
func Is(kind, says error) error { return kindError{kind, says} }

// Invalid is New for bad input.
func Invalid(says error) error { return Is(fs.ErrInvalid, says) }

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
