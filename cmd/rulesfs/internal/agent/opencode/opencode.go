// Package opencode connects opencode.
package opencode

import "rulesfs/cmd/rulesfs/internal/agent/linked"

// Agent reads the rules through its global file.
var Agent = linked.Agent{ID: "opencode", Variable: "XDG_CONFIG_HOME", Home: "~/.config", File: "opencode/AGENTS.md"}
