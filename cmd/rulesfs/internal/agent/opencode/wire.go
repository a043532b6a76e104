package opencode

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/cmd/rulesfs/internal/toolcall"
	"rulesfs/core"
)

// An event comes from the plugin.
type event struct {
	Name    string          `json:"event"` // request, tool or compacted
	Session string          `json:"session"`
	Parent  string          `json:"parent"`
	WorkDir string          `json:"cwd"`
	System  []string        `json:"system"`
	Tool    string          `json:"tool"`
	Input   json.RawMessage `json:"input"`
}

type reply struct {
	System []string `json:"system,omitempty"`
	Denial string   `json:"denial,omitempty"`
}

func answer(store *core.Store, in io.Reader, out io.Writer) error {
	var e event
	err := agent.ReadEvent(in, &e)
	if err != nil {
		return fmt.Errorf("the plugin's input is not an event in JSON: %w", err)
	}
	caller := engine.Caller{Program: name, Session: e.Session, Agent: e.Session, Parent: e.Parent, WorkDir: e.WorkDir}
	var r reply
	var fileErr error
	switch e.Name {
	case "request":
		r.System = withRules(store, caller, e.System)
		fileErr = engine.CatchUp(store, caller)
	case "tool":
		var verdict core.Verdict
		if verdict, err = engine.AtToolCall(store, caller, toolcall.Call{Tool: e.Tool, Input: e.Input}); verdict.Deny {
			r.Denial = verdict.Text
		}
		fileErr = engine.Carry(store, caller, verdict) // a tool's result may be an error, and old ones are pruned
	case "compacted":
		err = engine.Forget(store, caller)
	}
	if err := json.NewEncoder(out).Encode(r); err != nil {
		return err
	}
	return agent.Warning(err, fileErr)
}

// withRules puts the rules in the place of the global file's text, or failing that after the rest.
func withRules(store *core.Store, caller engine.Caller, system []string) []string {
	text, complete := engine.AtRequest(store, caller)
	if held := engine.FileText(home.Path()); held != "" && complete {
		// If the file has changed since opencode read it, this one request has some rules twice.
		read := "Instructions from: " + home.Path() + "\n" + held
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
