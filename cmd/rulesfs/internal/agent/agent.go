// Package agent says what rulesfs needs of each coding agent that it serves.
//
// An agent's own package, beneath this one, holds its installer and its wire format, and no more:
// package engine decides what it is told. Package all lists them.
package agent

import (
	"errors"
	"io"
	"slices"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

// ErrNotConnected is the result of disconnecting or refreshing an agent that is not connected.
var ErrNotConnected = errors.New("not connected")

// An Agent is a program that can be given the rules.
type Agent interface {
	// Name is the operand of connect and disconnect.
	Name() string
	// Dir returns the agent's own directory, as this process's environment has it.
	Dir() (string, error)
	// Connect is safe to repeat. mount is the mountpoint as the user typed it, or "".
	Connect(rules *core.Rules, mount string) (Outcome, error)
	// Refresh rewrites the plugin or hooks that an earlier Connect installed, and nothing else.
	// It fails with ErrNotConnected unless they run this binary, on this store.
	Refresh(rules *core.Rules) error
	// Disconnect gives the agent's files their old bytes back, or fails with ErrNotConnected.
	Disconnect(rules *core.Rules) (Outcome, error)
	// Examine adds what would really reach the model, or nothing if the agent was never connected.
	Examine(e *report.Exam)
	// Endpoints lists the hidden commands that what Connect installed runs.
	Endpoints() []Endpoint
}

// An Outcome is what Connect or Disconnect did.
type Outcome struct {
	Imported []core.Imported // from the agent's own file; set even with an error
	Summary  string
	Remarks  []string
}

// An Endpoint is a hidden command that answers one request.
type Endpoint struct {
	Name   string
	Answer func(rules *core.Rules, in io.Reader, out io.Writer) error
}

// A WarningError is trouble that has left an endpoint's answer good. It is printed, and the command succeeds.
type WarningError struct{ error }

// Warning returns the troubles as a WarningError, or nil if there are none.
func Warning(troubles ...error) error {
	if err := errors.Join(troubles...); err != nil {
		return WarningError{err}
	}
	return nil
}

// A Registry lists agents in the order in which users see them.
type Registry []Agent

// Names returns each agent's name.
func (r Registry) Names() []string {
	names := make([]string, len(r))
	for i, a := range r {
		names[i] = a.Name()
	}
	return names
}

// Find returns the agent that has a name.
func (r Registry) Find(name string) (Agent, bool) {
	if i := slices.Index(r.Names(), name); i >= 0 {
		return r[i], true
	}
	return nil, false
}
