// Package dsh is rulesfs's side of the plugin for DeepSeek Harness: it installs the plugin, and answers it.
package dsh

import (
	"errors"
	"fmt"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/core"
	"rulesfs/core/disk"
)

// Agent is DeepSeek Harness.
type Agent struct{}

// Name returns "dsh".
func (Agent) Name() string { return "dsh" }

// Connect installs the plugin, which needs no mount.
func (Agent) Connect(rules *core.Rules, mount string) (agent.Outcome, error) {
	binary, err := disk.Binary()
	if err != nil {
		return agent.Outcome{}, err
	}
	home, err := FindHome()
	if err == nil && mount != "" {
		_, _, err = core.SettleMountpoint(rules, mount)
	}
	if err == nil {
		err = home.Connect(rules, binary)
	}
	if err != nil {
		return agent.Outcome{}, err
	}
	summary := fmt.Sprintf("Connected dsh, through a row in %s.\n"+
		"A running `dsh web` takes it up within seconds; reload the browser's tab to see Settings > Rules.", disk.Display(home.Patch()))
	code, err := NewCode(rules)
	if err != nil { // the rules arrive all the same
		return agent.Outcome{Summary: summary, Remarks: []string{fmt.Sprintf("%v; once that is mended, run `%s`.", err, rules.Command("pair"))}}, nil
	}
	return agent.Outcome{Summary: summary + "\nIf that page asks for a code, paste in this one:\n" + code}, nil
}

// Disconnect removes the plugin and its row.
func (Agent) Disconnect(rules *core.Rules) (agent.Outcome, error) {
	home, err := FindHome()
	if err != nil {
		return agent.Outcome{}, err
	}
	var remarks []string
	for _, profile := range home.Bundled() {
		remarks = append(remarks, fmt.Sprintf("The profile %s gets the rules until you run `%s`.", disk.Display(profile), removeBundle(profile)))
	}
	switch err := home.Disconnect(); {
	case errors.Is(err, agent.ErrNotConnected) && remarks != nil:
		return agent.Outcome{Remarks: remarks}, nil
	case err != nil:
		return agent.Outcome{}, err
	}
	if remarks == nil { // no page is left to be paired with
		_ = Unpair(rules)
	}
	return agent.Outcome{Summary: "Disconnected dsh: the plugin and its row are gone.", Remarks: remarks}, nil
}

// Endpoints are what the plugin runs at a step, after a turn, for /rules and for the page. For tool calls it runs `rulesfs hook`.
func (Agent) Endpoints() []agent.Endpoint {
	return []agent.Endpoint{
		endpoint("dsh-step", answerStep), endpoint("dsh-turn", noteTurn), endpoint("dsh-command", answerCommand),
		{Name: "dsh-panel", Answer: AnswerPage},
	}
}
