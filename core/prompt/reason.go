package prompt

import "rulesfs/core/message"

// A reason is one byte, since every rule has a Fate in each prompt.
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

// Reason says why the rule is not Included, or is nil.
func (f Fate) Reason() *message.Message {
	switch f.reason {
	case none:
		return nil
	case unreadable:
		return message.Of(f.Rule.Problem)
	case noMatch:
		return message.NoFileMatches.With(f.Rule.Globs)
	}
	return wordings[f.reason].With()
}
