// Package dsh is rulesfs's side of the plugin for DeepSeek Harness: it installs the plugin, and answers it.
package dsh

import (
	"fmt"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// Agent is DeepSeek Harness.
type Agent struct{}

// Name returns "dsh".
func (Agent) Name() string { return "dsh" }

// Connect installs the plugin, which needs no mount.
func (Agent) Connect(rules *ops.Rules, mount string) (agent.Outcome, error) {
	binary, err := paths.Binary()
	if err != nil {
		return agent.Outcome{}, err
	}
	home, err := FindHome()
	if err == nil && mount != "" {
		_, _, err = rules.SettleMountpoint(mount)
	}
	if err == nil {
		err = home.Connect(rules.Store(), binary)
	}
	if err != nil {
		return agent.Outcome{}, err
	}
	return agent.Outcome{Summary: fmt.Sprintf("Connected dsh, through a row in %s. It takes effect when DSH next starts.", core.DisplayPath(home.Patch()))}, nil
}

// Disconnect removes the plugin and its row.
func (Agent) Disconnect(*core.Store) (agent.Outcome, error) {
	home, err := FindHome()
	if err == nil {
		err = home.Disconnect()
	}
	if err != nil {
		return agent.Outcome{}, err
	}
	return agent.Outcome{Summary: "Disconnected dsh: the plugin and its row are gone."}, nil
}

// Endpoints are what the plugin runs at a step and for /rules. For tool calls it runs `rulesfs hook`.
func (Agent) Endpoints() []agent.Endpoint {
	return []agent.Endpoint{endpoint("dsh-step", answerStep), endpoint("dsh-command", answerCommand)}
}
