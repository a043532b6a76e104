package session

import (
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// This file chooses the rules that reach an agent apart from its prompt: at a tool call, and as a reminder.
//
// A rule that the prompt lacks may await a call: one that matches its trigger, or names a file that matches its globs.
// Either way it is then due, is fitted to the budget with the others, and is marked in the agent's Memory.

const (
	noticeFrame   = "The user has standing rules for a tool call that you have just made. They are binding."
	denialFrame   = "This call was not run, because the user has standing rules for it. Follow them. If the call already does, repeat it and it will run."
	reminderFrame = "A reminder of the user's most important standing rules. They still bind you. Do not reply to this."
	heldBack      = "This call was not run, because the user's standing rules for this file have only just reached you, with another call. " +
		"Follow them. If this call already does, repeat it and it will run."
)

// A Prompt is what an agent has been given from the start.
type Prompt struct {
	*prompt.Rendering
	// Roots has what each layer's globs are relative to, by its key. A layer that has none gets no delivery on touch.
	Roots map[string]string
	// Held is the text that the agent really has, if it is held to an older one.
	Held string
}

// Reminder returns the rules that are worth repeating in a long conversation: P0, and the session's own.
func Reminder(r *prompt.Rendering) string {
	if r.Paused {
		return ""
	}
	sources, options := emptied(r), r.Options
	for _, fate := range r.Fates() {
		if s := &sources[fate.Source]; fate.State != prompt.Dormant && (fate.Tier() == rule.Highest || s.Scope == rule.Session) {
			s.Rules = append(s.Rules, fate.Rule)
		}
	}
	options.Heading, options.Frame = "Reminder", reminderFrame
	return prompt.Text(sources, options)
}

// emptied returns a rendering's sources without their rules. Those that are put back rank as they did.
func emptied(r *prompt.Rendering) []prompt.Source {
	sources := r.Sources()
	for i := range sources {
		sources[i].Rules, sources[i].Troubled = nil, false
	}
	return sources
}
