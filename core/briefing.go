package core

import "rulesfs/core/session"

// A PromptEntry is one rule as a prompt shows it, or one of the prompt's own closing notes.
type PromptEntry struct {
	// Name is a rule's name, with what tells it from others of that name: "go.md (this session)". It is "" for a note.
	Name string
	Tier string // "P0" to "P3"
	Text string
}

// SplitPrompt takes apart a prompt, or the text of a Verdict. The opening and the entries, joined, are that text.
func SplitPrompt(text string) (opening string, entries []PromptEntry) {
	opening, found := session.Split(text)
	return opening, promptEntries(found)
}

// Restate returns the entries of these names as they would be given now, whether or not the prompt has them.
// It leaves out those whose rule is not in force.
func (sc *Scope) Restate(view View, names []string) ([]PromptEntry, error) {
	_, r, err := sc.render(view)
	if err != nil {
		return nil, err
	}
	return promptEntries(session.Restate(r, names)), nil
}

func promptEntries(found []session.Entry) (entries []PromptEntry) {
	for _, entry := range found {
		entries = append(entries, PromptEntry(entry))
	}
	return entries
}

// Briefed returns what ReviseBriefed last stored for one agent of a session.
func (sc *Scope) Briefed(agent string) string {
	return session.RecordOf(sc.rules.state, sc.catalog.Key, agent).Read()
}

// ReviseBriefed replaces the caller's record of what one agent of a session has been told.
// Processes take turns at it. tell is called only if the new record can be kept, and if it fails the old one stays.
func (sc *Scope) ReviseBriefed(agent string, revise func(old string) string, tell func() error) error {
	return session.RecordOf(sc.rules.state, sc.catalog.Key, agent).Revise(revise, tell)
}

// Reminder returns the rules that are worth repeating in a long conversation: P0, and the session's own.
func (sc *Scope) Reminder(view View) (string, error) {
	_, r, err := sc.render(view)
	if err != nil {
		return "", err
	}
	return session.Reminder(r), nil
}
