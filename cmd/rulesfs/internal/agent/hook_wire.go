package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"rulesfs/core"
	"rulesfs/core/session"
)

// This is the format of Claude Code's hooks, which Codex and `rulesfs hook` speak too.

// hookLimit is how many bytes of a hook's context arrive whole by default. Past 10,000 characters Claude Code
// shows the model a preview, and past 10,000 bytes Codex cuts out the middle. A denial's reason has no limit.
const hookLimit = 9800

// A hookEvent is what a hook reads.
type hookEvent struct {
	Name       string          `json:"hook_event_name"`
	SessionID  string          `json:"session_id"`
	AgentID    string          `json:"agent_id"`
	AgentType  string          `json:"agent_type"`
	WorkDir    string          `json:"cwd"`
	Transcript string          `json:"transcript_path"`
	Source     string          `json:"source"`
	ToolUseID  string          `json:"tool_use_id"`
	ToolName   string          `json:"tool_name"`
	ToolInput  json.RawMessage `json:"tool_input"`

	cut bool
	out *Output
}

func readHookEvent(in io.Reader, out io.Writer) (e hookEvent, err error) {
	if e.cut, err = ReadEvent(in, &e); err != nil {
		return e, fmt.Errorf("the hook's input is not a tool call in JSON (%w), so the call goes through unchecked", err)
	}
	e.Name, e.out = cmp.Or(e.Name, "PreToolUse"), &Output{To: out}
	if e.Name == "PreToolUse" && e.ToolName == "" {
		return e, errors.New("the hook's input has no tool_name, so the call goes through unchecked")
	}
	return e, nil
}

func (e hookEvent) caller(program string) core.Caller {
	return core.Caller{Program: program, Session: e.SessionID, Agent: e.AgentID, WorkDir: e.WorkDir}
}

// occasion has the event's tool call, if it is about to make one.
func (e hookEvent) occasion(a *core.Agent, limit int) session.Occasion {
	o := session.Occasion{Limit: limit, CallID: e.ToolUseID, Started: Started}
	if e.Name == "PreToolUse" {
		o.Call = a.Describe(e.ToolName, string(e.ToolInput), e.WorkDir, e.cut)
	}
	return o
}

// send writes an answer, or nothing if there is nothing to say. It never allows a call,
// which would skip the user's own permission prompt.
func (e hookEvent) send(answer session.Answer) error {
	decision := struct {
		Event      string `json:"hookEventName"`
		Permission string `json:"permissionDecision,omitempty"`
		Reason     string `json:"permissionDecisionReason,omitempty"`
		Context    string `json:"additionalContext,omitempty"`
	}{Event: e.Name, Reason: answer.Denial, Context: answer.Context}
	if answer.Denial != "" {
		decision.Permission = "deny"
	} else if answer.Context == "" {
		return nil
	}
	return e.out.Send(map[string]any{"hookSpecificOutput": decision})
}

// AnswerByHand is `rulesfs hook`, which carries only the rules for tool calls.
// It shares its ledger with the hooks that connect installs, so that beside them it repeats nothing.
func AnswerByHand(rules *core.Rules, in io.Reader, out io.Writer) error {
	e, err := readHookEvent(in, out)
	if err != nil {
		return err
	}
	a, limit := rules.Agent(e.caller("")), 0
	if e.Transcript != "" { // Claude Code or Codex
		limit = hookLimit
	}
	switch {
	case e.Name == "PreToolUse":
		return e.out.Close(a.Brief(core.Hook{Occasion: e.occasion(a, limit)}, e.send))
	case e.Name == "PreCompact" || e.Name == "PostCompact" || e.Name == "SessionStart" && e.Source != "resume":
		return a.Compacted((*session.Ledger).ForgetCalls)
	}
	return nil
}
