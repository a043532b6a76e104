package agent

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"rulesfs/core"
	"rulesfs/core/guard"
)

// Gemini CLI escapes the text that a hook adds, and loses it in several ways. So all goes into each request itself.

type geminiEvent struct {
	Name      string          `json:"hook_event_name"`
	SessionID string          `json:"session_id"`
	WorkDir   string          `json:"cwd"`
	ToolName  string          `json:"tool_name"`
	ToolInput json.RawMessage `json:"tool_input"`
	Request   geminiRequest   `json:"llm_request"`
}

// A geminiRequest has the text of each message that has any. Gemini CLI matches them to its own by position.
type geminiRequest struct {
	Messages []struct {
		Role    string `json:"role"`
		Content string `json:"content"`
	} `json:"messages"`
}

// conversation stands for the agent, which no event names. A subagent's starts with other words than
// its parent's, and so does one that has been compacted.
func (r geminiRequest) conversation() string {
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

func answerGemini(rules *core.Rules, in io.Reader, out io.Writer) error {
	var e geminiEvent
	if err := ReadEvent(in, &e); err != nil {
		return fmt.Errorf("the hook's input is not an event in JSON: %w", err)
	}
	caller := core.Caller{Program: geminiName, Session: e.SessionID, WorkDir: e.WorkDir}
	switch e.Name {
	case "SessionStart":
		return errors.Join(core.Started(rules, caller, geminiHome.Path()), core.CatchUp(rules, caller))
	case "BeforeModel":
		caller.Agent = e.Request.conversation()
		return beforeModel(rules, caller, e.Request, out)
	case "BeforeTool":
		caller.Agent = core.Speaker(rules, e.SessionID)
		return beforeTool(rules, caller, guard.Call{Tool: e.ToolName, Input: e.ToolInput}, out)
	}
	return nil
}

func beforeModel(rules *core.Rules, caller core.Caller, r geminiRequest, out io.Writer) error {
	if len(r.Messages) == 0 {
		return errors.New("the request has no text to put the rules before")
	}
	if text, _ := core.AtRequest(rules, caller); text != "" {
		r.Messages[0].Content = text + "\n[End of the standing rules.]\n\n" + r.Messages[0].Content
		if err := json.NewEncoder(out).Encode(map[string]any{"hookSpecificOutput": map[string]any{"hookEventName": "BeforeModel", "llm_request": r}}); err != nil {
			return err
		}
	}
	return Warning(core.Speak(rules, caller), core.CatchUp(rules, caller))
}

func beforeTool(rules *core.Rules, caller core.Caller, call guard.Call, out io.Writer) error {
	verdict, err := core.AtToolCall(rules, caller, call)
	if verdict.Deny {
		if err := json.NewEncoder(out).Encode(map[string]string{"decision": "deny", "reason": verdict.Text}); err != nil {
			return err
		}
	}
	err = errors.Join(err, core.Carry(rules, caller, verdict))
	if call.Tool == "invoke_agent" && !verdict.Deny { // an earlier subagent may have had the very same task
		caller.Agent = conversationFrom(gjson.GetBytes(call.Input, "prompt").Str)
		err = errors.Join(err, core.Forget(rules, caller))
	}
	return Warning(err)
}
