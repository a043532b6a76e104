// Package gemini connects the Gemini CLI.
package gemini

import "rulesfs/cmd/rulesfs/internal/agent/linked"

// Agent reads the rules through its global file.
var Agent = linked.Agent{ID: "gemini", Variable: "GEMINI_CLI_HOME", Home: "~", File: ".gemini/GEMINI.md"}
