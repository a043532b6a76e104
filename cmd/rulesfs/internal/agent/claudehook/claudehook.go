// Package claudehook is the wire format of Claude Code's hooks, which other agents and DSH's plugin speak too.
package claudehook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/core"
)

// maxEvent leaves room for a tool call that writes the largest file, with every byte escaped.
const maxEvent = 8 * core.MaxFileSize

type event struct {
	Name      string          `json:"hook_event_name"`
	SessionID string          `json:"session_id"`
	AgentID   string          `json:"agent_id"`
	WorkDir   string          `json:"cwd"`
	Source    string          `json:"source"`
	ToolName  string          `json:"tool_name"`
	ToolInput json.RawMessage `json:"tool_input"`
}

// A notice carries no "allow", which would skip the user's own permission prompt.
type decision struct {
	Event      string `json:"hookEventName"`
	Permission string `json:"permissionDecision,omitempty"`
	Reason     string `json:"permissionDecisionReason,omitempty"`
	Context    string `json:"additionalContext,omitempty"`
}

// Answer reads one event and writes the decision, or nothing if no trigger has anything to say.
// Trouble that leaves the decision good goes to warn.
func Answer(store *core.Store, in io.Reader, out io.Writer, warn func(error)) error {
	e, err := read(in)
	if err != nil {
		return fmt.Errorf("the hook's input is not a tool call in JSON (%w), so the call goes through unchecked", err)
	}
	caller := engine.Caller{Session: e.SessionID, Agent: e.AgentID, WorkDir: e.WorkDir}
	switch {
	case e.Name == "PreCompact" || e.Name == "PostCompact" || e.Name == "SessionStart" && e.Source != "resume":
		return engine.Compacted(store, caller)
	case e.Name != "" && e.Name != "PreToolUse":
		return nil
	case e.ToolName == "":
		return errors.New("the hook's input has no tool_name, so the call goes through unchecked")
	}
	verdict, err := engine.AtToolCall(store, caller, engine.ToolCall{Tool: e.ToolName, Input: e.ToolInput})
	if verdict.Text == "" {
		return err
	}
	if err != nil {
		warn(err)
	}
	d := decision{Event: "PreToolUse", Context: verdict.Text}
	if verdict.Deny {
		d = decision{Event: "PreToolUse", Permission: "deny", Reason: verdict.Text}
	}
	return json.NewEncoder(out).Encode(map[string]decision{"hookSpecificOutput": d})
}

func read(in io.Reader) (e event, err error) {
	data, err := io.ReadAll(io.LimitReader(in, maxEvent+1))
	if err == nil && len(data) > maxEvent {
		err = errors.New("it is larger than 128 MiB")
	}
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &e)
	}
	return e, err
}
