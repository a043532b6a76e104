package prompt

import (
	"slices"

	"rulesfs/core/message"
)

// A State is what became of a rule.
type State uint8

// The states of a rule.
const (
	Included State = iota
	Truncated
	Summarized
	Omitted
	Dormant
	Disabled
	Empty
	Unreadable
	Paused // only in what people are shown
)

var stateNames = []string{
	"included", "truncated", "summarized", "omitted", "dormant", "disabled", "empty", "unreadable", "paused",
}

func (s State) String() string { return stateNames[s] }

// MarshalText gives the word in JSON.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the word.
func (s *State) UnmarshalText(word []byte) error {
	*s = State(max(0, slices.Index(stateNames, string(word))))
	return nil
}

// LeftOut reports whether the model lacks text that it was meant to have.
func (s State) LeftOut() bool { return s == Truncated || s == Omitted || s == Unreadable }

// A reason is why a rule is not Included.
type reason uint8

const (
	none reason = iota
	overBudget
	tooLong
	disabled
	disabledHere
	noText
	awaitsTrigger
	summaryAsked
	onRequest
	unreadable
	noMatch
	unused
)

var wordings = [...]*message.Kind{
	overBudget:    &message.OverBudget,
	tooLong:       &message.OverMaxRuleBytes,
	disabled:      &message.Disabled,
	disabledHere:  &message.DisabledHere,
	noText:        &message.NoText,
	awaitsTrigger: &message.AwaitsTrigger,
	summaryAsked:  &message.SummaryAsked,
	onRequest:     &message.OnRequest,
}

// Reason says why the rule is not Included, and what keeps it awake if it has Uses or is in doubt. It may be nil.
func (e Entry) Reason() *message.Message {
	switch {
	case !e.InForce() || e.reason == unused || e.reason == noMatch:
		return e.lack()
	case e.inDoubt():
		return message.Join(message.Clauses, e.lack(), e.Sign.Message(), message.AwakeByDoubt.With(e.Rule.Globs))
	case e.Uses != nil:
		return message.Join(message.Clauses, e.lack(), e.Sign.Message())
	}
	return e.lack()
}

func (e Entry) lack() *message.Message {
	switch e.reason {
	case none:
		return nil
	case unreadable:
		return message.Of(e.Rule.Problem)
	case noMatch:
		return message.NoFileMatches.With(e.Rule.Globs)
	case unused:
		return message.NothingUses.With(e.Uses)
	}
	return wordings[e.reason].With()
}
