// Package codex connects the Codex CLI.
package codex

import "rulesfs/cmd/rulesfs/internal/agent/linked"

// Agent reads the rules through its global file.
var Agent = linked.Agent{ID: "codex", Variable: "CODEX_HOME", Home: "~/.codex", File: "AGENTS.md", Override: "AGENTS.override.md"}
