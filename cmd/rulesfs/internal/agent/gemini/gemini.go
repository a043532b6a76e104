// Package gemini connects the Gemini CLI, through an extension.
package gemini

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/agent/linked"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

const (
	name     = "gemini"
	endpoint = "gemini-hook"
)

var home = linked.Home{File: "GEMINI.md", Dir: func() (string, error) {
	dir, err := paths.FromEnv("GEMINI_CLI_HOME", "~")
	return filepath.Join(dir, ".gemini"), err
}}

// Agent is the Gemini CLI.
var Agent = linked.Agent{
	ID: name, Home: home, Endpoint: agent.Endpoint{Name: endpoint, Answer: answer},
	Hooks:    linked.DropIn{Names: []string{"extensions/rulesfs/hooks/hooks.json", "extensions/rulesfs/gemini-extension.json"}, Texts: extension},
	Obstacle: obstacle,
	Garbles:  func(text string) bool { return len(linked.AtWords(text)) > 0 },
}

func extension(site linked.Site) []string {
	// At a timeout Gemini CLI signals only its shell, and then waits for as long as anything holds the pipes.
	command := site.Program.Shell(endpoint) + " <&0 & trap 'kill -KILL $!' TERM; wait $! || exit 1"
	hook := []agent.Hook{{Name: "rulesfs", Type: "command", Command: command, Timeout: agent.HookSeconds * 1000}}
	return []string{
		agent.HooksFile(map[string][]agent.Hook{"SessionStart": hook, "BeforeModel": hook, "BeforeTool": hook}),
		agent.JSON(map[string]string{"name": "rulesfs", "version": "1.0.0", "description": "Your standing rules. `rulesfs disconnect gemini` removes this."}),
	}
}

// commentOrString matches both, so that a // inside a string is not taken for a comment.
var commentOrString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|//.*|/\*(?s:.*?)\*/`)

func readSettings(path string) gjson.Result {
	data, _ := os.ReadFile(path)
	return gjson.Parse(commentOrString.ReplaceAllStringFunc(string(data), func(found string) string {
		if strings.HasPrefix(found, "/") {
			return ""
		}
		return found
	}))
}

func obstacle(site linked.Site) string {
	path := filepath.Join(site.Dir, "settings.json")
	hooks := readSettings(path).Get("hooksConfig")
	if hooks.Get("enabled").Type == gjson.False || strings.Contains(hooks.Get("disabled").Raw, `"rulesfs"`) {
		return "hooksConfig turns its hook off in " + core.DisplayPath(path)
	}
	for _, override := range readSettings(filepath.Join(site.Dir, "extensions", "extension-enablement.json")).Get("rulesfs.overrides").Array() {
		if where, disabled := strings.CutPrefix(override.Str, "!"); disabled {
			return "the rulesfs extension is disabled in " + core.DisplayPath(where) + "; `gemini extensions enable rulesfs` enables it"
		}
	}
	return ""
}
