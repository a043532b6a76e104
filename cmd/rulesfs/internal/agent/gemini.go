package agent

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"rulesfs/core/disk"
)

// This file connects the Gemini CLI, through an extension.

const (
	geminiName     = "gemini"
	geminiEndpoint = "gemini-hook"
)

var geminiHome = Home{File: "GEMINI.md", Dir: func() (string, error) {
	dir, err := disk.FromEnv("GEMINI_CLI_HOME", "~")
	return filepath.Join(dir, ".gemini"), err
}}

// Gemini is the Gemini CLI.
var Gemini = Linked{
	ID: geminiName, Home: geminiHome, Endpoint: Endpoint{Name: geminiEndpoint, Answer: answerGemini},
	Hooks:    DropIn{Names: []string{"extensions/rulesfs/hooks/hooks.json", "extensions/rulesfs/gemini-extension.json"}, Texts: extension},
	Obstacle: geminiObstacle,
	Garbles:  func(text string) bool { return len(AtWords(text)) > 0 },
}

func extension(site Site) []string {
	// At a timeout Gemini CLI signals only its shell, and then waits for as long as anything holds the pipes.
	command := site.Program.Shell(geminiEndpoint) + " <&0 & trap 'kill -KILL $!' TERM; wait $! || exit 1"
	hook := []Hook{{Name: "rulesfs", Type: "command", Command: command, Timeout: HookSeconds * 1000}}
	return []string{
		HooksFile(map[string][]Hook{"SessionStart": hook, "BeforeModel": hook, "BeforeTool": hook}),
		JSON(map[string]string{"name": "rulesfs", "version": "1.0.0", "description": "Your standing rules. `rulesfs disconnect gemini` removes this."}),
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

func geminiObstacle(site Site) string {
	path := filepath.Join(site.Dir, "settings.json")
	hooks := readSettings(path).Get("hooksConfig")
	if hooks.Get("enabled").Type == gjson.False || strings.Contains(hooks.Get("disabled").Raw, `"rulesfs"`) {
		return "hooksConfig turns its hook off in " + disk.Display(path)
	}
	for _, override := range readSettings(filepath.Join(site.Dir, "extensions", "extension-enablement.json")).Get("rulesfs.overrides").Array() {
		if where, disabled := strings.CutPrefix(override.Str, "!"); disabled {
			return "the rulesfs extension is disabled in " + disk.Display(where) + "; `gemini extensions enable rulesfs` enables it"
		}
	}
	return ""
}
