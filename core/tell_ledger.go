package core

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// holdings are the entries that a model has: a digest of each one's text, under its key.
type holdings map[string]string

// What holdings have in place of a digest.
const (
	withdrawn      = "-"
	unknownVersion = "?"
)

// noteMark starts the key of an entry that is no rule. Of those, only the notice is ever withdrawn.
const noteMark, noticeKey = "/", "/notice"

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func keyOf(entry PromptEntry) string {
	switch {
	case strings.HasPrefix(entry.Text, noticeLead):
		return noticeKey
	case entry.Name == "":
		return noteMark + digest(entry.Text)
	}
	return entry.Name
}

func isRule(key string) bool { return !strings.HasPrefix(key, noteMark) }

func holdingsOf(entries []PromptEntry) holdings {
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
	Called  []string `json:"called,omitempty"`  // the rules that its tool calls brought, which are kept current like the prompt's

	Compacting bool `json:"compacting,omitempty"` // see ExpectCompaction

	// Only in the ledger of the session's main agent.
	Speaker string `json:"speaker,omitempty"` // see Speak
	Spawns  string `json:"spawns,omitempty"`  // see Spawning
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

// revise changes an agent's ledger, in turn with other processes.
func revise(session *Scope, agent string, change func(*ledger)) error {
	return reviseAndTell(session, agent, change, func() error { return nil })
}

// reviseAndTell calls tell only if the change can be kept, and keeps it only if tell succeeds.
func reviseAndTell(session *Scope, agent string, change func(*ledger), tell func() error) error {
	return session.ReviseBriefed(agent, func(old string) string {
		l := parseLedger(old)
		change(&l)
		text, _ := json.Marshal(l) // strings always encode
		return string(text)
	}, tell)
}

// note records the rules of a verdict, and with told, that they are in the agent's history.
func (l *ledger) note(verdict Verdict, told bool) {
	for _, entry := range batchOf(verdict.Text).entries {
		if entry.Name == "" {
			continue
		}
		if !slices.Contains(l.Called, entry.Name) {
			l.Called = append(l.Called, entry.Name)
		}
		if told {
			l.Told[entry.Name] = digest(entry.Text)
		}
	}
}

// has returns the digest of the text that the agent has under a key.
func (l *ledger) has(key string) string { return cmp.Or(l.Told[key], l.File[key], withdrawn) }
