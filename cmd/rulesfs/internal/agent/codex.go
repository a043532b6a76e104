package agent

import "rulesfs/core/disk"

// This file connects the Codex CLI, through entries in the hooks.json that it shares with the user.

const (
	codexName = "codex"
	endpoint  = "codex-hook"
	override  = "AGENTS.override.md"
)

var codexHome = Home{Dir: func() (string, error) { return disk.FromEnv("CODEX_HOME", "~/.codex") }, File: "AGENTS.md"}

// Codex is the Codex CLI.
var Codex = Linked{
	ID: codexName, Home: codexHome, Hooks: sharedHooks{}, Endpoint: Endpoint{Name: endpoint, Answer: answerCodex},
	Obstacle: codexObstacle, Override: override, HookSettings: hooksName,
}
