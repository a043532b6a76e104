// Package claude connects Claude Code.
package claude

import "rulesfs/cmd/rulesfs/internal/agent/linked"

// Agent reads the rules through its global file, and gets triggers if the user adds `rulesfs hook`.
var Agent = linked.Agent{ID: "claude", Variable: "CLAUDE_CONFIG_DIR", Home: "~/.claude", File: "CLAUDE.md", HookSettings: "settings.json"}
