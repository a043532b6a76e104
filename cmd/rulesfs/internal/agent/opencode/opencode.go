// Package opencode connects opencode, through a plugin.
package opencode

import (
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/agent/linked"
	"rulesfs/cmd/rulesfs/internal/paths"
)

const name = "opencode"

//go:embed rulesfs.js
var pluginSource string

var (
	usualHome = linked.Home{File: "AGENTS.md", Dir: func() (string, error) {
		dir, err := paths.FromEnv("XDG_CONFIG_HOME", "~/.config")
		return filepath.Join(dir, "opencode"), err
	}}
	home = linked.Home{File: usualHome.File, Dir: func() (string, error) {
		if dir := os.Getenv("OPENCODE_CONFIG_DIR"); dir != "" {
			return paths.Expand(dir)
		}
		return usualHome.Dir()
	}}
)

// Agent is opencode.
var Agent = linked.Agent{
	ID: name, Home: home, Endpoint: agent.Endpoint{Name: "opencode-hook", Answer: answer},
	Hooks:    linked.DropIn{Names: []string{"plugins/rulesfs.js"}, Texts: plugin}, // it loads no .mjs
	Obstacle: obstacle, Fallback: claudesFile, FormerHome: &usualHome,
}

func plugin(site linked.Site) []string {
	config, _ := json.Marshal(site.Program) // strings always encode
	return []string{strings.Replace(pluginSource, "{ binary: '', rules: '', state: '' }", string(config), 1)}
}

func isSet(variable string) bool {
	return slices.Contains([]string{"1", "true"}, strings.ToLower(os.Getenv(variable)))
}

func obstacle(linked.Site) string {
	if isSet("OPENCODE_PURE") {
		return "OPENCODE_PURE turns its plugins off"
	}
	return ""
}

// claudesFile is always the one in the home directory, whatever CLAUDE_CONFIG_DIR says.
func claudesFile() string {
	if isSet("OPENCODE_DISABLE_CLAUDE_CODE") || isSet("OPENCODE_DISABLE_CLAUDE_CODE_PROMPT") {
		return ""
	}
	path, _ := paths.Expand("~/.claude/CLAUDE.md")
	return path
}
