package agent

import (
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
)

// This file connects opencode, through a plugin.

const opencodeName = "opencode"

//go:embed opencode.js
var pluginSource string

var (
	usualHome = Home{File: "AGENTS.md", Dir: func() (string, error) {
		dir, err := disk.FromEnv("XDG_CONFIG_HOME", "~/.config")
		return filepath.Join(dir, "opencode"), err
	}}
	opencodeHome = Home{File: usualHome.File, Dir: func() (string, error) {
		if dir := os.Getenv("OPENCODE_CONFIG_DIR"); dir != "" {
			return disk.Expand(dir)
		}
		return usualHome.Dir()
	}}
)

// Opencode is opencode.
var Opencode = Linked{
	ID: opencodeName, Home: opencodeHome, Endpoint: Endpoint{Name: "opencode-hook", Answer: answerOpencode},
	Hooks:    DropIn{Names: []string{"plugins/rulesfs.js"}, Texts: opencodePlugin}, // it loads no .mjs
	Obstacle: opencodeObstacle, Fallback: claudesFile, FormerHome: &usualHome,
}

func opencodePlugin(site Site) []string {
	config, _ := json.Marshal(site.Program) // strings always encode
	return []string{strings.Replace(pluginSource, "{ binary: '', rules: '', state: '' }", string(config), 1)}
}

func isSet(variable string) bool {
	return slices.Contains([]string{"1", "true"}, strings.ToLower(os.Getenv(variable)))
}

func opencodeObstacle(Site) string {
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
	path, _ := disk.Expand("~/.claude/CLAUDE.md")
	return path
}
