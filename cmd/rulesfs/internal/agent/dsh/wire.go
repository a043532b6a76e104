package dsh

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/core"
)

// A request comes from the plugin.
type request struct {
	Session   string   `json:"session"`
	Parent    string   `json:"parent"` // of a subagent
	ForkOf    string   `json:"forkOf"`
	Inherited []string `json:"inherited"` // the ids of a fork's messages, where DSH does not give ForkOf
	WorkDir   string   `json:"cwd"`

	Step    int    `json:"step"`
	Version string `json:"version"` // DSH's
	Message string `json:"message"` // the id of a turn's last

	Input    string `json:"input"`    // what follows /rules
	Route    string `json:"route"`    // of the rules to the model: section or message
	Language string `json:"language"` // a tag such as zh-CN
	Private  bool   `json:"private"`  // only the user can have sent it
}

func (r request) caller() core.Caller {
	return core.Caller{Program: "dsh", Session: r.Session, Agent: r.Session, Parent: r.Parent, ForkOf: r.ForkOf, WorkDir: r.WorkDir}
}

// endpoint reads a request in JSON, and answers with one line of it.
func endpoint[Answer any](name string, answer func(*core.Rules, request) Answer) agent.Endpoint {
	return agent.Endpoint{Name: name, Answer: func(rules *core.Rules, in io.Reader, out io.Writer) error {
		var r request
		if err := json.NewDecoder(in).Decode(&r); err != nil {
			return fmt.Errorf("the request is not JSON: %w", err)
		}
		if session, err := rules.Session(r.Session); err == nil && len(r.Inherited) > 0 && !session.Exists() {
			r.ForkOf = rules.SessionOfMessages(r.Inherited)
		}
		return json.NewEncoder(out).Encode(answer(rules, r))
	}}
}

// A stepAnswer is all that the plugin needs for one step.
type stepAnswer struct {
	Text         *string `json:"text,omitempty"` // with Error, the last good text, if there is one
	SectionLines []int   `json:"sectionLines,omitempty"`
	Order        int     `json:"order"`
	OnMissing    string  `json:"onMissing"`
	Reminder     string  `json:"reminder,omitempty"`
	Notice       string  `json:"notice,omitempty"`
	Error        string  `json:"error,omitempty"`
}

func answerStep(rules *core.Rules, r request) stepAnswer {
	// Settings first: once the rules are read, asking for a setting scans them again.
	answer := stepAnswer{Order: number(rules, "dsh-order"), OnMissing: setting(rules, "dsh-on-missing")}
	step := core.Step{Number: r.Step, RemindEvery: number(rules, "dsh-remind-every"), Pin: setting(rules, "dsh-reload") == "false"}
	briefing := core.AtStep(rules, r.caller(), step)
	answer.Text, answer.Reminder, answer.Notice = briefing.Rules, briefing.Reminder, briefing.Notice
	if briefing.Rules != nil {
		answer.SectionLines = sectionLines(*briefing.Rules)
	}
	switch {
	case briefing.Err != nil:
		answer.Error = briefing.Err.Error()
	case r.Version == "": // this is not the plugin that is installed now
	case r.Session == "":
		noteContact(rules, loaded, r.Version)
	default:
		noteContact(rules, answered, r.Version)
	}
	return answer
}

// sectionLines counts the lines of a prompt's opening, and of each tier. The rest is its closing notes.
func sectionLines(prompt string) []int {
	opening, entries := core.SplitPrompt(prompt)
	counts, section := []int{strings.Count(opening, "\n"), 0, 0, 0, 0}, 0
	for _, entry := range entries {
		if entry.Tier == "" {
			break
		}
		section = max(section, 1+int(entry.Tier[1]-'0'))
		counts[section] += strings.Count(entry.Text, "\n")
	}
	return counts
}

// noteTurn records what a later fork's origin can be told by, and that the plugin has heard of the session.
// A state directory that cannot be written is reported at each step.
func noteTurn(rules *core.Rules, r request) struct{} {
	if r.ForkOf != "" {
		_ = rules.ForkSession(r.Session, r.ForkOf) // now, since a compaction would remove what tells its origin
	}
	if session, err := rules.Session(r.Session); err == nil {
		_ = session.MarkMessage(r.Message)
	}
	return struct{}{}
}

func setting(rules *core.Rules, name string) string {
	value, _ := rules.Setting(name)
	return value
}

func number(rules *core.Rules, name string) int {
	n, _ := strconv.Atoi(setting(rules, name))
	return n
}
