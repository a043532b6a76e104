package core

import "rulesfs/core/internal/briefing"

// A PromptEntry is one rule as a prompt shows it, or one of the prompt's own closing notes.
type PromptEntry struct {
	Label string // such as "[P1] go.md", and unique in its prompt; "" for a closing note
	Text  string
}

// SplitPrompt takes apart a prompt, or the text of a Verdict. The opening and the entries, joined, are that text.
func SplitPrompt(text string) (opening string, entries []PromptEntry) {
	opening, found := briefing.Split(text)
	for _, entry := range found {
		entries = append(entries, PromptEntry(entry))
	}
	return opening, entries
}

// Briefed returns what ReviseBriefed last stored for one agent of a session.
func (sc *Scope) Briefed(agent string) string {
	return briefing.RecordOf(sc.store.state, sc.rules.Key, agent).Read()
}

// ReviseBriefed replaces the caller's record of what one agent of a session has been told.
// Processes take turns at it. If revise fails, the record stays as it was.
func (sc *Scope) ReviseBriefed(agent string, revise func(old string) (string, error)) error {
	return briefing.RecordOf(sc.store.state, sc.rules.Key, agent).Revise(revise)
}
