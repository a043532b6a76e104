// Package codex connects the Codex CLI, through entries in the hooks.json that it shares with the user.
package codex

import (
	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/agent/linked"
	"rulesfs/cmd/rulesfs/internal/paths"
)

const (
	name     = "codex"
	endpoint = "codex-hook"
	override = "AGENTS.override.md"
)

var home = linked.Home{Dir: func() (string, error) { return paths.FromEnv("CODEX_HOME", "~/.codex") }, File: "AGENTS.md"}

// Agent is the Codex CLI.
var Agent = linked.Agent{
	ID: name, Home: home, Hooks: sharedHooks{}, Endpoint: agent.Endpoint{Name: endpoint, Answer: answer},
	Obstacle: obstacle, Override: override, HookSettings: hooksName,
}
