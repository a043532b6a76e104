package gemini

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/engine"
	"rulesfs/cmd/rulesfs/internal/toolcall"
	"rulesfs/core"
)

// Gemini CLI escapes the text that a hook adds, and loses it in several ways. So all goes into each request itself.

type event struct {
	Name      string          `json:"hook_event_name"`
	SessionID string          `json:"session_id"`
	WorkDir   string          `json:"cwd"`
	ToolName  string          `json:"tool_name"`
	ToolInput json.RawMessage `json:"tool_input"`
	Request   request         `json:"llm_request"`
}

// A request has the text of each message that has any. Gemini CLI matches them to its own by position.
type request struct {
	Messages []struct {
		Role    string `json:"role"`
		Content string `json:"content"`
	} `json:"messages"`
}

// conversation stands for the agent, which no event names. A subagent's starts with other words than
// its parent's, and so does one that has been compacted.
func (r request) conversation() string {
	for _, message := range r.Messages {
		text := message.Content
		if strings.HasPrefix(text, "<session_context>") { // the same for all, and made anew on resuming
			_, text, _ = strings.Cut(text, "</session_context>")
		}
		if text = strings.TrimSpace(text); text != "" {
			return conversationFrom(text)
		}
	}
	return "main"
}

func conversationFrom(firstWords string) string {
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(strings.TrimSpace(firstWords))))
}

func answer(store *core.Store, in io.Reader, out io.Writer) error {
	var e event
	if err := agent.ReadEvent(in, &e); err != nil {
		return fmt.Errorf("the hook's input is not an event in JSON: %w", err)
	}
	caller := engine.Caller{Program: name, Session: e.SessionID, WorkDir: e.WorkDir}
	switch e.Name {
	case "SessionStart":
		return errors.Join(engine.Started(store, caller, home.Path()), engine.CatchUp(store, caller))
	case "BeforeModel":
		caller.Agent = e.Request.conversation()
		return beforeModel(store, caller, e.Request, out)
	case "BeforeTool":
		caller.Agent = engine.Speaker(store, e.SessionID)
		return beforeTool(store, caller, toolcall.Call{Tool: e.ToolName, Input: e.ToolInput}, out)
	}
	return nil
}

func beforeModel(store *core.Store, caller engine.Caller, r request, out io.Writer) error {
	if len(r.Messages) == 0 {
		return errors.New("the request has no text to put the rules before")
	}
	if text, _ := engine.AtRequest(store, caller); text != "" {
		r.Messages[0].Content = text + "\n[End of the standing rules.]\n\n" + r.Messages[0].Content
		if err := json.NewEncoder(out).Encode(map[string]any{"hookSpecificOutput": map[string]any{"hookEventName": "BeforeModel", "llm_request": r}}); err != nil {
			return err
		}
	}
	return agent.Warning(engine.Speak(store, caller), engine.CatchUp(store, caller))
}

func beforeTool(store *core.Store, caller engine.Caller, call toolcall.Call, out io.Writer) error {
	verdict, err := engine.AtToolCall(store, caller, call)
	if verdict.Deny {
		if err := json.NewEncoder(out).Encode(map[string]string{"decision": "deny", "reason": verdict.Text}); err != nil {
			return err
		}
	}
	err = errors.Join(err, engine.Carry(store, caller, verdict))
	if call.Tool == "invoke_agent" && !verdict.Deny { // an earlier subagent may have had the very same task
		caller.Agent = conversationFrom(gjson.GetBytes(call.Input, "prompt").Str)
		err = errors.Join(err, engine.Forget(store, caller))
	}
	return agent.Warning(err)
}
