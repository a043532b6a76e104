package session

import (
	"encoding/json"
	"time"

	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// What one Record may hold.
const (
	maxRecorded = 200 // rules
	maxField    = 200 // bytes
)

// A Record is one prompt or one delivery. As a line of JSON, it is a stored format.
// It holds no argument of a tool, which may be secret, but for a path that matched.
type Record struct {
	Time    time.Time      `json:"time"`
	Agent   string         `json:"agent,omitempty"`
	Tool    string         `json:"tool,omitempty"` // "" for a prompt
	Denied  bool           `json:"denied,omitempty"`
	Rules   []RecordedRule `json:"rules"`
	More    int            `json:"more,omitempty"`    // given, but past maxRecorded
	Lacking map[string]int `json:"lacking,omitempty"` // how many were not given, by state
}

// A RecordedRule is a rule of which the model got some or all.
type RecordedRule struct {
	Name    string `json:"name"`
	Scope   string `json:"scope"`
	Tier    string `json:"tier"`
	State   string `json:"state"`
	Path    string `json:"path,omitempty"`
	Trigger string `json:"trigger,omitempty"`
}

// RecordOfPrompt returns the line for a Prompt.
func RecordOfPrompt(p Prompt, agent string) string {
	var given []Given
	for _, fate := range p.Fates() {
		if !p.Paused {
			given = append(given, Given{Fate: fate})
		}
	}
	return Record{Agent: agent}.of(p, given)
}

// RecordOfAnswer returns the line for an Answer.
func RecordOfAnswer(p Prompt, agent, tool string, answer Answer) string {
	if tool == "" {
		tool = "a tool"
	}
	return Record{Agent: agent, Tool: rule.Clip(tool, maxField), Denied: answer.Deny}.of(p, answer.Given)
}

func (r Record) of(p Prompt, given []Given) string {
	r.Time, r.Agent, r.Lacking = time.Now().Truncate(time.Second), rule.Clip(r.Agent, maxField), map[string]int{}
	for _, g := range given {
		switch {
		case g.State == prompt.Disabled:
		case g.Used == 0:
			r.Lacking[g.State.String()]++
		case len(r.Rules) == maxRecorded:
			r.More++
		default:
			r.Rules = append(r.Rules, RecordedRule{
				Name: string(g.Rule.Name), Scope: p.Layers[g.Source].Scope.String(), Tier: g.Tier().String(), State: g.State.String(),
				Path: rule.Clip(g.Path, maxField), Trigger: rule.Clip(g.Rule.Trigger.Matched(), maxField),
			})
		}
	}
	line, _ := json.Marshal(r) // nothing in it can fail
	return string(line)
}

// ReadRecords passes over a line that a crash has torn.
func ReadRecords(lines []string) (records []Record) {
	for _, line := range lines {
		var r Record
		if json.Unmarshal([]byte(line), &r) == nil {
			records = append(records, r)
		}
	}
	return records
}
