// Package all lists the agents.
package all

import (
	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/agent/claude"
	"rulesfs/cmd/rulesfs/internal/agent/codex"
	"rulesfs/cmd/rulesfs/internal/agent/dsh"
	"rulesfs/cmd/rulesfs/internal/agent/gemini"
	"rulesfs/cmd/rulesfs/internal/agent/opencode"
)

// Agents are all that rulesfs serves. The first is the one that it suggests.
var Agents = agent.Registry{dsh.Agent{}, claude.Agent, codex.Agent, gemini.Agent, opencode.Agent}
