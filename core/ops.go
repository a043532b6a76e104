package core

import (
	"errors"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// Command returns a rulesfs command on these rules, for the user to paste.
func (rs *Rules) Command(args ...string) string { return disk.Command(rs.Dir(), args...) }

// A MisuseError is a request that makes no sense, as opposed to one that failed.
type MisuseError struct{ Cause error }

func (m MisuseError) Error() string { return m.Cause.Error() }

// In words the Cause.
func (m MisuseError) In(l message.Language) string { return l.Word(m.Cause) }

// Misused returns a MisuseError about the flags of a command.
func Misused(text string) error { return MisuseError{errors.New(text)} }

// change runs one step. It refreshes the copy after a failure too, since part of the step may be done.
func (rs *Rules) change(body func(step *store.Step) error) error {
	err := body(&store.Step{})
	if stale := errors.Join(RefreshExposed(rs), RefreshP0File(rs)); stale != nil && rs.StaleCopy != nil {
		rs.StaleCopy(message.CopyNotUpdated.With(stale))
	}
	return err
}

// changeIn is change for one scope.
func (rs *Rules) changeIn(target Target, body func(*Scope, *store.Step) error) error {
	scope, err := rs.scopeOf(target)
	if err != nil {
		return err
	}
	return rs.change(func(step *store.Step) error { return body(scope, step) })
}
