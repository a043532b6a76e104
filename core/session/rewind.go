package session

import (
	"time"

	"rulesfs/core/prompt"
)

// A user can take a conversation back to an earlier message, or fork it. What rulesfs has told the model is a part of
// the conversation, so the ledger has to follow.

// A Mark is how far an agent's own record of its conversation had come at some time.
type Mark struct {
	Record string    `json:"record,omitempty"` // its path, or a digest of its end
	Length int64     `json:"length,omitempty"`
	Time   time.Time `json:"time,omitzero"`
}

// Lose records that the agent may no longer have what it was told between two times. It may have older versions.
func (l *Ledger) Lose(from, to time.Time) {
	for key, h := range l.History {
		if h.Given.After(from) && h.Given.Before(to) {
			l.History[key] = h.inDoubt()
			l.History[key].Gone = false
		}
	}
}

// Continues is for a conversation that has a past. If the ledger does not know what that holds, it is withdrawn.
func (l *Ledger) Continues() {
	past := prompt.Note("/past", "")
	past.Label = "every standing rule from before this conversation was forked or resumed, " +
		"except a session's own, those in your global file, and those that are given again now"
	if !l.hasPrompt() && l.History[past.Key] == nil {
		l.History.enter(holding(past, Cause{}))
	}
}
