package dsh

import (
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
)

// routes says how the rules reach the model, by what the plugin reports.
var routes = map[string]*message.Message{"section": message.RouteSection.With(), "message": message.RouteMessage.With()}

// concern returns the worst that is wrong, in one sentence, or nil.
// The web chat shows only an answer's first line until it is opened.
func concern(status core.Status) *message.Message {
	switch over := report.OverBudget(status); {
	case status.Paused:
		return message.HeadlinePaused.With()
	case len(over) > 0:
		return message.HeadlineUnfit.With(message.Names(over))
	case len(status.Warnings) == 0:
		return nil
	}
	first := report.Warning(status.Warnings[0])
	if more := len(status.Warnings) - 1; more > 0 {
		first = message.Aside.With(first, message.AndMore.With(more))
	}
	return message.HeadlineWarning.With(first)
}

// tally says how much is in force.
func tally(status core.Status) *message.Message {
	inForce := report.InState(status, prompt.Included, prompt.Summarized)
	return message.HeadlineTally.With(message.Rules(len(inForce)), status.Used, status.Budget)
}
