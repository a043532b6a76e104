package dsh

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/core"
)

// A request comes from the plugin.
type request struct {
	Session string `json:"session"`
	Parent  string `json:"parent"` // of a subagent
	ForkOf  string `json:"forkOf"`
	WorkDir string `json:"cwd"`
	Step    int    `json:"step"`
	Input   string `json:"input"` // what follows /rules
	Route   string `json:"route"` // of the rules to the model: section or message; the first release's plugin sends none

	Language string `json:"language"` // a tag such as zh-CN
}

func (r request) caller() engine.Caller {
	return engine.Caller{Program: "dsh", Session: r.Session, Agent: r.Session, Parent: r.Parent, ForkOf: r.ForkOf, WorkDir: r.WorkDir}
}

// endpoint reads a request in JSON, and answers with one line of it.
func endpoint[Answer any](name string, answer func(*core.Store, request) Answer) agent.Endpoint {
	return agent.Endpoint{Name: name, Answer: func(store *core.Store, in io.Reader, out io.Writer) error {
		var r request
		if err := json.NewDecoder(in).Decode(&r); err != nil {
			return fmt.Errorf("the request is not JSON: %w", err)
		}
		return json.NewEncoder(out).Encode(answer(store, r))
	}}
}

// A stepAnswer is all that the plugin needs for one step.
type stepAnswer struct {
	Text      *string `json:"text,omitempty"` // with Error, the last good text, if there is one
	Order     int     `json:"order"`
	OnMissing string  `json:"onMissing"`
	Reminder  string  `json:"reminder,omitempty"`
	Notice    string  `json:"notice,omitempty"`
	Error     string  `json:"error,omitempty"`
}

func answerStep(store *core.Store, r request) stepAnswer {
	// Settings first: once the rules are read, asking for a setting scans them again.
	answer := stepAnswer{Order: number(store, "dsh-order"), OnMissing: setting(store, "dsh-on-missing")}
	step := engine.Step{Number: r.Step, RemindEvery: number(store, "dsh-remind-every"), Pin: setting(store, "dsh-reload") == "false"}
	briefing := engine.AtStep(store, r.caller(), step)
	answer.Text, answer.Reminder, answer.Notice = briefing.Rules, briefing.Reminder, briefing.Notice
	if briefing.Err != nil {
		answer.Error = briefing.Err.Error()
	}
	return answer
}

func setting(store *core.Store, name string) string {
	value, _ := store.Setting(name)
	return value
}

func number(store *core.Store, name string) int {
	n, _ := strconv.Atoi(setting(store, name))
	return n
}
