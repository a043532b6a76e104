package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"rulesfs/core"
)

// holdings are the entries that a model has: a digest of each one's text, under its key.
type holdings map[string]string

// What holdings have in place of a digest.
const (
	withdrawn      = "-"
	unknownVersion = "?"
)

// lineMark starts the key of an entry that is no rule, and so is never withdrawn.
const lineMark = "#"

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func keyOf(entry core.PromptEntry) string {
	if entry.Label == "" {
		return lineMark + digest(entry.Text)
	}
	return entry.Label
}

func isRule(key string) bool { return !strings.HasPrefix(key, lineMark) }

func holdingsOf(entries []core.PromptEntry) holdings {
	held := holdings{}
	for _, entry := range entries {
		held[keyOf(entry)] = digest(entry.Text)
	}
	return held
}

func keysOf(all ...holdings) (keys []string) {
	for _, held := range all {
		keys = slices.AppendSeq(keys, maps.Keys(held))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// A ledger is what one agent of a session has. It is a stored format.
type ledger struct {
	File    holdings `json:"file"`              // from its global file; nil until that has been looked at
	Told    holdings `json:"told,omitempty"`    // from messages, each of which overrides the file
	Begun   bool     `json:"begun,omitempty"`   // its history has the prompt
	Waiting []string `json:"waiting,omitempty"` // parts that count as told, and go out before anything newer
	Called  []called `json:"called,omitempty"`  // what its tool calls brought

	// Only in the ledger of the session's main agent.
	Speaker string `json:"speaker,omitempty"` // see Speak
	Spawns  string `json:"spawns,omitempty"`  // see Spawning
}

// called is a rule that a tool call brought.
type called struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	Carry bool   `json:"carry,omitempty"` // it is in no history, so every request must have it
}

// parseLedger gives an empty ledger for a damaged one, so that the agent is told everything again.
func parseLedger(text string) (l ledger) {
	if json.Unmarshal([]byte(text), &l) != nil {
		l = ledger{}
	}
	if l.Told == nil {
		l.Told = holdings{}
	}
	return l
}

// revise changes an agent's ledger, in turn with other processes. If change fails, the ledger stays as it was.
func revise(session *core.Scope, agent string, change func(*ledger) error) error {
	return session.ReviseBriefed(agent, func(old string) (string, error) {
		l := parseLedger(old)
		if err := change(&l); err != nil {
			return "", err
		}
		text, err := json.Marshal(l)
		return string(text), err
	})
}

// note records the rules of a verdict.
func (l *ledger) note(verdict core.Verdict, carry bool) {
	_, entries := core.SplitPrompt(verdict.Text)
	for _, entry := range entries {
		if entry.Label != "" {
			l.Called = slices.DeleteFunc(l.Called, func(c called) bool { return c.Label == entry.Label })
			l.Called = append(l.Called, called{entry.Label, entry.Text, carry})
		}
	}
}
