package guard

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// This file finds what a call of any agent's tool is about: its text, and the files that it reads or writes.

// A Call is what an agent is about to do.
type Call struct {
	Tool  string
	Input json.RawMessage // its arguments
}

// A tool says where a call of it names files.
type tool struct {
	arguments []string
	files     func(argument, dir string) []string // nil if the argument is a path
	writes    bool
}

var (
	reader  = tool{arguments: []string{"file_path", "filePath", "notebook_path", "absolute_path", "path", "paths", "include"}}
	writer  = tool{arguments: []string{"file_path", "filePath", "notebook_path", "path"}, writes: true}
	patcher = tool{arguments: []string{"command", "patchText", "input", "patch"}, files: patchedFiles, writes: true}
	shell   = tool{arguments: []string{"command", "cmd"}, files: shellFiles}
)

// tools has each agent's tools by their names in lower case. Any other is taken for a reader, which is never denied.
var tools = map[string]tool{
	"write":              writer,  // DSH, Claude Code, opencode
	"edit":               writer,  // the same
	"str_replace_editor": writer,  // DSH
	"multiedit":          writer,  // Claude Code, opencode
	"notebookedit":       writer,  // Claude Code
	"write_file":         writer,  // Gemini CLI
	"replace":            writer,  // Gemini CLI
	"apply_patch":        patcher, // Codex, opencode
	"bash":               shell,   // DSH, Claude Code, Codex, opencode
	"pwsh":               shell,   // DSH
	"run_shell_command":  shell,   // Gemini CLI
}

// dirArguments name the directory in which a tool runs.
var dirArguments = []string{"workdir", "dir_path"}

// Describe finds the text and the files of a call. Relative paths are taken from dir.
func Describe(call Call, dir string) ToolCall {
	t, known := tools[strings.ToLower(call.Tool)]
	if !known {
		t = reader
	}
	var arguments map[string]json.RawMessage
	_ = json.Unmarshal(call.Input, &arguments) // what is no object names no file
	for _, key := range dirArguments {
		for _, value := range stringValues(arguments[key]) {
			dir = absolute(value, dir)
		}
	}
	described := ToolCall{
		Tool: call.Tool, Text: strings.Join(append([]string{call.Tool}, stringValues(call.Input)...), " "),
		Writes: t.writes && string(arguments["command"]) != `"view"`, // str_replace_editor reads too
	}
	for _, key := range t.arguments {
		for _, value := range stringValues(arguments[key]) {
			if t.files != nil {
				described.Paths = append(described.Paths, t.files(value, dir)...)
			} else if value != "" {
				described.Paths = append(described.Paths, absolute(value, dir))
			}
		}
	}
	described.Paths = slices.DeleteFunc(described.Paths, func(path string) bool { return !filepath.IsAbs(path) || len(path) > maxPath })
	described.Paths = described.Paths[:min(len(described.Paths), maxPaths)]
	return described
}

// What one call may name.
const (
	maxPaths = 1000
	maxPath  = 4096 // bytes
)

func absolute(path, dir string) string {
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// patchedFiles leaves out those that a patch deletes: no rule is for writing them.
func patchedFiles(patch, dir string) (paths []string) {
	for line := range strings.Lines(patch) {
		for _, mark := range []string{"*** Add File:", "*** Update File:", "*** Move to:"} {
			if path, ok := strings.CutPrefix(strings.TrimSpace(line), mark); ok {
				paths = append(paths, absolute(strings.TrimSpace(path), dir))
			}
		}
	}
	return paths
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

// A ToolCall is what an agent is about to do.
type ToolCall struct {
	Agent string // tells apart the agents of one session
	Text  string // the tool's name and string arguments, joined by spaces

	Tool   string   // its name alone
	Paths  []string // the files that it names, which need not exist; absolute
	Writes bool     // to those files

	Prompt string // the text that the agent has, if it is held to an older one
}
