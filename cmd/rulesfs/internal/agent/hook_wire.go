package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"rulesfs/core"
	"rulesfs/core/guard"
)

// This file is the wire format of Claude Code's hooks, which Codex and DSH's plugin speak too.

// hookLimit is how many bytes of a hook's context arrive whole by default. Past 10,000 characters Claude Code
// shows the model a preview, and past 10,000 bytes Codex cuts out the middle. A denial's reason has no limit.
const hookLimit = 9800

// An hookEvent is what a hook reads.
type hookEvent struct {
	Name       string          `json:"hook_event_name"`
	SessionID  string          `json:"session_id"`
	AgentID    string          `json:"agent_id"`
	AgentType  string          `json:"agent_type"`
	WorkDir    string          `json:"cwd"`
	Transcript string          `json:"transcript_path"`
	Source     string          `json:"source"`
	ToolName   string          `json:"tool_name"`
	ToolInput  json.RawMessage `json:"tool_input"`
}

// readHookEvent reads one Event.
func readHookEvent(in io.Reader) (e hookEvent, err error) {
	if err := ReadEvent(in, &e); err != nil {
		return e, fmt.Errorf("the hook's input is not a tool call in JSON (%w), so the call goes through unchecked", err)
	}
	return e, nil
}

// Caller returns who sent the event.
func (e hookEvent) Caller(program string) core.Caller {
	return core.Caller{Program: program, Session: e.SessionID, Agent: e.AgentID, WorkDir: e.WorkDir}
}

// Verdict returns what the rules say to the event's tool call, if it is about to make one.
func (e hookEvent) Verdict(rules *core.Rules, program string) (core.Verdict, error) {
	switch {
	case e.Name != "PreToolUse":
		return core.Verdict{}, nil
	case e.ToolName == "":
		return core.Verdict{}, errors.New("the hook's input has no tool_name, so the call goes through unchecked")
	}
	return core.AtToolCall(rules, e.Caller(program), guard.Call{Tool: e.ToolName, Input: e.ToolInput})
}

// A decision carries no "allow", which would skip the user's own permission prompt.
type decision struct {
	Event      string `json:"hookEventName"`
	Permission string `json:"permissionDecision,omitempty"`
	Reason     string `json:"permissionDecisionReason,omitempty"`
	Context    string `json:"additionalContext,omitempty"`
}

// A hookReply answers one Event.
type hookReply struct {
	Denial string // why the tool call is not to run, or ""
	event  string
	out    io.Writer
	sent   bool
}

// Reply returns the Reply that denies a call if the verdict does.
func (e hookEvent) Reply(out io.Writer, verdict core.Verdict) *hookReply {
	if verdict.Deny {
		return &hookReply{event: e.Name, out: out, Denial: verdict.Text}
	}
	return &hookReply{event: e.Name, out: out}
}

// Send writes the reply with some context for the model, or nothing if there is nothing to say.
func (r *hookReply) Send(context string) error {
	d := decision{Event: r.event, Reason: r.Denial, Context: context}
	if r.Denial != "" {
		d.Permission = "deny"
	} else if context == "" {
		return nil
	}
	err := json.NewEncoder(r.out).Encode(map[string]decision{"hookSpecificOutput": d})
	r.sent = err == nil
	return err
}

// Settle returns the hook's error. Once the reply is out that is only a warning, since agents ignore the output of a hook that fails.
func (r *hookReply) Settle(troubles ...error) error {
	if r.sent {
		return Warning(troubles...)
	}
	return errors.Join(troubles...)
}
