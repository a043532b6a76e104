package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"rulesfs/core"
	"rulesfs/core/session"
)

// An opencodeEvent comes from the plugin.
type opencodeEvent struct {
	Name    string          `json:"event"` // request, tool, ended, done or compacted
	Session string          `json:"session"`
	Parent  string          `json:"parent"`
	WorkDir string          `json:"cwd"`
	System  []string        `json:"system"`
	Tool    string          `json:"tool"`
	Input   json.RawMessage `json:"input"`
	Failed  bool            `json:"failed"`
}

type opencodeReply struct {
	System   []string `json:"system,omitempty"`
	Denial   string   `json:"denial,omitempty"`
	Follow   bool     `json:"follow,omitempty"` // tell how the call ends
	SendBack string   `json:"sendBack,omitempty"`
	Notice   string   `json:"notice,omitempty"`
}

func answerOpencode(rules *core.Rules, in io.Reader, to io.Writer) error {
	var e opencodeEvent
	cut, err := ReadEvent(in, &e)
	if err != nil {
		return fmt.Errorf("the plugin's input is not an event in JSON: %w", err)
	}
	out := &Output{To: to}
	a := rules.Agent(core.Caller{
		Program: opencodeName, Session: e.Session, Agent: e.Session, Parent: e.Parent, WorkDir: e.WorkDir,
	})
	switch e.Name {
	case "request":
		a.Sources = sources(e.WorkDir, "{AGENTS,CLAUDE}.md", seenIn(e.System...))
		err = a.InRequest(func(text string, complete bool) error {
			if cut { // a system prompt that large cannot go back whole
				return errors.New("the system prompt is too large")
			}
			return out.Send(opencodeReply{System: withRules(e.System, text, complete)})
		})
		err = errors.Join(err, a.CatchUp())
	case "tool": // a tool's result may be an error, and old ones are pruned, so it carries no rules
		call := a.Describe(e.Tool, string(e.Input), e.WorkDir, cut)
		err = a.Brief(carrying(call), func(answer session.Answer) error {
			return out.Send(opencodeReply{Denial: answer.Denial, Follow: answer.Denial == "" && call.Acts()})
		})
	case "ended":
		err = a.Ended(*a.Describe(e.Tool, string(e.Input), e.WorkDir, cut), e.Failed)
	case "done":
		parting, trouble := a.Done()
		err = errors.Join(trouble, out.Send(opencodeReply{SendBack: parting.SendBack, Notice: parting.Notice}))
	case "compacted":
		err = errors.Join(a.Compacted((*session.Ledger).Forget), out.Send(opencodeReply{}))
	}
	return out.Close(err)
}

// withRules puts the rules in the place of the global file's text, or failing that after the rest.
func withRules(system []string, text string, complete bool) []string {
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
