package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"rulesfs/core/disk"
)

// maxEvent leaves room for a tool call that writes the largest file, with every byte escaped.
const maxEvent = 8 * disk.MaxFile

// ReadEvent decodes all that an agent has written to a hook.
func ReadEvent(in io.Reader, event any) error {
	data, err := io.ReadAll(io.LimitReader(in, maxEvent+1))
	switch {
	case err != nil:
		return err
	case len(data) > maxEvent:
		return errors.New("it is larger than 128 MiB")
	}
	return json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), event)
}

// JSON returns a value of ours as a file that people can review.
func JSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // strings and numbers always encode
	return text.String()
}

// A HookGroup is one item of an event's list in hooks.json, which Claude Code, Codex and Gemini CLI lay out alike.
type HookGroup struct {
	Hooks []Hook `json:"hooks"`
}

// A Hook is one command in a HookGroup.
type Hook struct {
	Name         string `json:"name,omitempty"` // Gemini CLI's alone
	Type         string `json:"type"`
	Command      string `json:"command"`
	Timeout      int    `json:"timeout"`
	ContextLimit *int   `json:"additionalContextLimit,omitempty"` // Codex's alone
}

// HooksFile returns a hooks.json that has one group for each event.
func HooksFile(events map[string][]Hook) string {
	groups := map[string][]HookGroup{}
	for event, hooks := range events {
		groups[event] = []HookGroup{{hooks}}
	}
	return JSON(map[string]any{"hooks": groups})
}
