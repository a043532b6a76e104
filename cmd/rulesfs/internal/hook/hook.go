// Package hook answers tool calls with triggers, in the form of Claude Code's hooks.
package hook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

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
	session, err := store.Session(e.SessionID)
	if err != nil {
		return err
	}
	switch {
	case e.Name == "PreCompact" || e.Name == "PostCompact" || e.Name == "SessionStart" && e.Source != "resume":
		return session.Rearm(e.AgentID)
	case e.Name != "" && e.Name != "PreToolUse":
		return nil
	case e.ToolName == "":
		return errors.New("the hook's input has no tool_name, so the call goes through unchecked")
	}
	view := core.View{}
	if session.WorkDir() == "" {
		view.WorkDir = e.WorkDir
	}
	text := strings.Join(append([]string{e.ToolName}, stringValues(e.ToolInput)...), " ")
	verdict, err := session.Fire(view, core.ToolCall{Agent: e.AgentID, Text: text})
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

// stringValues returns the strings in valid JSON, keys aside, in the order in which they were written.
func stringValues(value json.RawMessage) []string {
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.UseNumber()
	var values []string
	for {
		token, err := decoder.Token()
		if err != nil {
			return values
		}
		text, isString := token.(string)
		if isKey := bytes.HasPrefix(bytes.TrimLeft(value[decoder.InputOffset():], " \t\r\n"), []byte(":")); isString && !isKey {
			values = append(values, text)
		}
	}
}
