package engine

import (
	"bytes"
	"encoding/json"
	"strings"

	"rulesfs/core"
)

// A ToolCall is what an agent is about to do.
type ToolCall struct {
	Tool  string
	Input json.RawMessage // its arguments
}

// AtToolCall returns what the triggers say to a call. A Verdict that has text is good even with an error.
func AtToolCall(store *core.Store, caller Caller, call ToolCall) (core.Verdict, error) {
	session, err := store.Session(caller.Session)
	if err != nil {
		return core.Verdict{}, err
	}
	view := core.View{}
	if session.WorkDir() == "" {
		view.WorkDir = caller.WorkDir
	}
	text := strings.Join(append([]string{call.Tool}, stringValues(call.Input)...), " ")
	return session.Fire(view, core.ToolCall{Agent: caller.Agent, Text: text})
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
