package agent

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"rulesfs/core"
	"rulesfs/core/guard"
)

// An opencodeEvent comes from the plugin.
type opencodeEvent struct {
	Name    string          `json:"event"` // request, tool or compacted
	Session string          `json:"session"`
	Parent  string          `json:"parent"`
	WorkDir string          `json:"cwd"`
	System  []string        `json:"system"`
	Tool    string          `json:"tool"`
	Input   json.RawMessage `json:"input"`
}

type opencodeReply struct {
	System []string `json:"system,omitempty"`
	Denial string   `json:"denial,omitempty"`
}

func answerOpencode(rules *core.Rules, in io.Reader, out io.Writer) error {
	var e opencodeEvent
	err := ReadEvent(in, &e)
	if err != nil {
		return fmt.Errorf("the plugin's input is not an event in JSON: %w", err)
	}
	caller := core.Caller{Program: opencodeName, Session: e.Session, Agent: e.Session, Parent: e.Parent, WorkDir: e.WorkDir}
	var r opencodeReply
	var fileErr error
	switch e.Name {
	case "request":
		r.System = withRules(rules, caller, e.System)
		fileErr = core.CatchUp(rules, caller)
	case "tool":
		var verdict core.Verdict
		if verdict, err = core.AtToolCall(rules, caller, guard.Call{Tool: e.Tool, Input: e.Input}); verdict.Deny {
			r.Denial = verdict.Text
		}
		fileErr = core.Carry(rules, caller, verdict) // a tool's result may be an error, and old ones are pruned
	case "compacted":
		err = core.Forget(rules, caller)
	}
	if err := json.NewEncoder(out).Encode(r); err != nil {
		return err
	}
	return Warning(err, fileErr)
}

// withRules puts the rules in the place of the global file's text, or failing that after the rest.
func withRules(rules *core.Rules, caller core.Caller, system []string) []string {
	text, complete := core.AtRequest(rules, caller)
	if held := core.FileText(opencodeHome.Path()); held != "" && complete {
		// If the file has changed since opencode read it, this one request has some rules twice.
		read := "Instructions from: " + opencodeHome.Path() + "\n" + held
		for i, section := range system {
			if strings.Contains(section, read) {
				system[i] = strings.Replace(section, read, text, 1)
				return system
			}
		}
	}
	if text == "" {
		return system
	}
	return append(system, text)
}
