package session

import (
	"encoding/json"

	"rulesfs/core/prompt"
)

// A Pin is what a session first saw, and keeps while `dsh-reload` is off. It is a stored format.
type Pin struct {
	Prompt   prompt.Prompt `json:"prompt"`
	Reminder string        `json:"reminder"`
	Projects string        `json:"project"`        // the trusted ones, a line each; a pin lapses when they change
	Text     string        `json:"text,omitempty"` // all that earlier releases kept of the Prompt
}

// Pinned returns the session's Pin, if it has one.
func (s Session) Pinned() (pin Pin, pinned bool) {
	err := json.Unmarshal([]byte(s.read("pinned")), &pin)
	if pin.Text != "" {
		pin.Prompt.Opening = pin.Text
	}
	return pin, err == nil
}

// Pin stores a Pin, so that it outlives the agent's process.
func (s Session) Pin(pin Pin) error {
	text, _ := json.Marshal(pin) // nothing in it can fail
	return s.State.Write(s.Key+"/pinned", string(text))
}

// Unpin removes the Pin, if there is one.
func (s Session) Unpin() error { return s.State.Remove(s.Key + "/pinned") }
