// Package guard finds what a call of any agent's tool is about: its text, and the files that it reads or writes.
package guard

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"rulesfs/core/disk"
)

// A Call is what an agent is about to do.
type Call struct {
	Tool   string
	Text   string   // the tool's name and string arguments, joined by spaces
	Paths  []string // the files that it names, which need not exist; absolute and clean
	Writes bool     // to those files
	Cut    bool     // it is larger than MaxCall, so Text lacks some of it
}

// A tool says where a call of it names files.
type tool struct {
	arguments []string
	files     func(argument, dir string) []string // nil if the argument is a path
	writes    bool
}

var (
	reader = tool{arguments: []string{
		"file_path", "filePath", "notebook_path", "absolute_path", "path", "paths", "include",
	}}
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

// Describe finds the text and the files of a call, whose arguments are in JSON. Relative paths are taken from dir.
func Describe(name, input, dir string) Call {
	t, known := tools[strings.ToLower(name)]
	if !known {
		t = reader
	}
	arguments := gjson.Parse(input)
	for _, key := range dirArguments {
		if value := arguments.Get(key).Str; value != "" && len(value) <= maxPath {
			dir = absolute(value, dir)
		}
	}
	var text strings.Builder
	text.WriteString(name)
	eachString(arguments, func(value string) {
		text.WriteByte(' ')
		text.WriteString(value)
	})
	call := Call{Tool: name, Text: text.String()}
	call.Writes = t.writes && arguments.Get("command").Str != "view" // str_replace_editor reads too
	for _, key := range t.arguments {
		eachString(arguments.Get(key), func(value string) {
			switch {
			case len(call.Paths) >= maxPaths:
			case t.files != nil:
				call.Paths = append(call.Paths, t.files(value, dir)...)
			case value != "":
				call.Paths = append(call.Paths, absolute(value, dir))
			}
		})
	}
	call.Paths = slices.DeleteFunc(call.Paths, func(path string) bool {
		return !filepath.IsAbs(path) || len(path) > maxPath
	})
	call.Paths = call.Paths[:min(len(call.Paths), maxPaths)]
	return call
}

// Resolved adds each path with its links followed, since either may be the one that matches.
func (c Call) Resolved() Call {
	if len(c.Paths) == 0 {
		return c
	}
	named := slices.Clone(c.Paths)
	others, _ := disk.Timed(resolveTimeout, func() (others []string, _ error) {
		for _, path := range named {
			if target := disk.Resolve(path); target != path {
				others = append(others, target)
			}
		}
		return others, nil
	})
	c.Paths = slices.Concat(named, others)
	return c
}

// Dirs returns the directories that hold the call's paths.
func (c Call) Dirs() (dirs []string) {
	for _, path := range c.Paths {
		dirs = append(dirs, filepath.Dir(path))
	}
	return dirs
}

// Within returns each of the call's paths from root, as globs take them, or "" for one that lies elsewhere.
func (c Call) Within(root string) []string {
	prefix := strings.TrimSuffix(root, string(filepath.Separator)) + string(filepath.Separator)
	paths := make([]string, len(c.Paths))
	for i, path := range c.Paths {
		if inside, ok := strings.CutPrefix(path, prefix); ok && root != "" {
			paths[i] = filepath.ToSlash(inside)
		}
	}
	return paths
}

const resolveTimeout = 1500 * time.Millisecond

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
			if path, ok := strings.CutPrefix(strings.TrimSpace(line), mark); ok && len(paths) < maxPaths {
				paths = append(paths, absolute(strings.TrimSpace(path), dir))
			}
		}
	}
	return paths
}

// eachString visits the strings in a JSON value, keys aside, in the order in which they were written.
func eachString(value gjson.Result, visit func(string)) {
	switch value.Type {
	case gjson.String:
		visit(value.Str)
	case gjson.JSON:
		value.ForEach(func(_, inner gjson.Result) bool {
			eachString(inner, visit)
			return true
		})
	}
}
