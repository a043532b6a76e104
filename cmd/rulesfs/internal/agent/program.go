package agent

import (
	"encoding/json"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"rulesfs/core"
)

// HookSeconds is how long an agent is asked to wait for rulesfs, before it goes on without.
const HookSeconds = 15

// A Program is how an agent's hook or plugin runs rulesfs, whatever the agent's own environment.
type Program struct {
	Binary string `json:"binary"`
	Rules  string `json:"rules"`
	State  string `json:"state"`
}

// ProgramFor returns the Program that runs a binary on a store.
func ProgramFor(rules *core.Rules, binary string) Program {
	return Program{binary, rules.Dir(), core.StateHome(rules)}
}

// Shell returns the command that runs an endpoint, with some more variables as NAME=VALUE.
func (p Program) Shell(endpoint string, variables ...string) string {
	words := append([]string{"env", "XDG_STATE_HOME=" + p.State}, variables...)
	return shellescape.QuoteCommand(append(words, p.Binary, endpoint, "--rules", p.Rules))
}

// Hook is Shell for a hook. To an agent any status but 0 and 1 may mean "block this", as a missing program's would.
func (p Program) Hook(endpoint string) string { return p.Shell(endpoint) + " || exit 1" }

// In reports whether a plugin or a JSON file runs p: it has p as JSON, or a command that Shell made.
func (p Program) In(text string) bool {
	config, _ := json.Marshal(p) // strings always encode
	has := func(words ...string) bool {
		quoted := JSON(shellescape.QuoteCommand(words) + " ")
		return strings.Contains(text, quoted[1:strings.LastIndex(quoted, `"`)])
	}
	return strings.Contains(text, string(config)) || has("XDG_STATE_HOME="+p.State, p.Binary) && has("--rules", p.Rules)
}
