// Package ops is what a user can do to the rules, whether by a command or from inside an agent.
//
// An operation takes and returns plain values, and prints nothing. One that changes rules is one step
// to undo, and leaves the copy beneath the mountpoint current.
package ops

import (
	"errors"

	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
	"rulesfs/core/message"
)

// Rules are the operations on one rules directory.
type Rules struct {
	store     *core.Store
	staleCopy func(error)
}

// New returns the operations on a store. When a change is stored but the copy beneath the mountpoint
// cannot follow, the operation succeeds and staleCopy gets the cause.
func New(store *core.Store, staleCopy func(error)) *Rules { return &Rules{store, staleCopy} }

// Store is for reading. A change made through it would leave the copy beneath the mountpoint stale.
func (r *Rules) Store() *core.Store { return r.store }

// Command returns a rulesfs command on these rules, for the user to paste.
func (r *Rules) Command(args ...string) string { return paths.Command(r.store.Dir(), args...) }

// A MisuseError is a request that makes no sense, as opposed to one that failed.
type MisuseError struct{ Cause error }

func (m MisuseError) Error() string { return m.Cause.Error() }

// In words the Cause.
func (m MisuseError) In(l message.Language) string { return l.Word(m.Cause) }

// Misused returns a MisuseError about the flags of a command.
func Misused(text string) error { return MisuseError{errors.New(text)} }

// change runs one step. It refreshes the copy after a failure too, since part of the step may be done.
func (r *Rules) change(body func(step *core.Step) error) error {
	err := body(&core.Step{})
	if stale := errors.Join(mountpoint.RefreshExposed(r.store), engine.RefreshP0File(r.store)); stale != nil {
		r.staleCopy(message.CopyNotUpdated.With(stale))
	}
	return err
}

// changeIn is change for one scope.
func (r *Rules) changeIn(target Target, body func(*core.Scope, *core.Step) error) error {
	scope, err := r.scope(target)
	if err != nil {
		return err
	}
	return r.change(func(step *core.Step) error { return body(scope, step) })
}
