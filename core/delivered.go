package core

import (
	"slices"
	"time"

	"rulesfs/core/session"
)

// RecordPrompt notes in Delivered that an agent of the session has been given text as its prompt. It notes nothing
// if that is not the View's prompt now, or if the agent had that very text, in which case it reads no rule.
func (sc *Scope) RecordPrompt(view View, agent, text string) error {
	memory := sc.session().MemoryOf(agent)
	if memory.HasPrompt(text) {
		return nil
	}
	_, p, err := sc.given(view)
	if err != nil || p.Text != text {
		return err
	}
	if first, err := memory.SetPrompt(text); !first {
		return err
	}
	return sc.session().Log(session.RecordOfPrompt(p, agent))
}

// WentWithoutRules reports whether a session's Delivered has no record, not even of an empty prompt, and
// the session is not known to be one in which nothing was said.
func (sc *Scope) WentWithoutRules() bool {
	lines, _ := sc.session().Logged()
	return len(lines) == 0 && !sc.session().IsBlank()
}

// A Receipt is what a session's Delivered says of one rule.
type Receipt struct {
	Agent    string // that opened the session
	LastUsed time.Time

	Given      time.Time // when the session got the rule; zero if it did not
	State      string    // that it came in
	Tool, Path string    // of the call that brought it; "" for the prompt
	Outdated   bool      // its file has been written since
	Incomplete bool      // the record does not name all that was given
}

// Receipt says whether a session has a rule: in its latest prompt, or from a tool call.
func (sc *Scope) Receipt(rule RuleStatus) Receipt {
	lines, trimmed := sc.session().Logged()
	receipt := Receipt{Agent: sc.session().Agent(), LastUsed: sc.session().LastUsed(), Incomplete: trimmed}
	sawPrompt := false
	for _, record := range slices.Backward(session.ReadRecords(lines)) {
		if record.Tool == "" && sawPrompt {
			continue // it has been replaced
		}
		sawPrompt, receipt.Incomplete = sawPrompt || record.Tool == "", receipt.Incomplete || record.More > 0
		for _, given := range record.Rules {
			if given.Name == rule.Name && given.Scope == rule.Scope.String() {
				receipt.Given, receipt.State, receipt.Tool, receipt.Path = record.Time, given.State, record.Tool, given.Path
				info, _ := rule.Rule.Stat()
				receipt.Outdated = info.ModTime.Truncate(time.Second).After(record.Time) // as records keep time
				return receipt
			}
		}
	}
	receipt.Incomplete = receipt.Incomplete || !sawPrompt
	return receipt
}
