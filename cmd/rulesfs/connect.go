package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/agent/dsh"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

// allAgents are all that rulesfs serves. The first is the one that it suggests.
var allAgents = agent.Registry{dsh.Agent{}, agent.Claude, agent.Codex, agent.Gemini, agent.Opencode}

func connectCommand() *cobra.Command {
	var mount string
	cmd := &cobra.Command{
		Use:   "connect [AGENT | all]",
		Short: "Give the rules to dsh, claude, codex, gemini or opencode",
		Long: `Install a plugin or hook that gives an agent its workspace's rules, and keeps them current.
With no AGENT, list those that are found here. With all, connect each of those.

For claude, codex, gemini and opencode, the agent's global file becomes a link to the P0 rules,
so that they arrive even if the hook does not run. What that file held or imported becomes
rules in p2, and the file is kept until you disconnect. A file that it linked to or imported
is linked, so your edits there still count.`,
		Args: agentOperand(0), ValidArgs: append(allAgents.Names(), "all"),
		RunE: run(func(c *call, args []string) error {
			if len(args) == 0 {
				c.listAgents()
				return nil
			}
			if named, found := allAgents.Find(args[0]); found {
				return c.connect(agent.Registry{named}, mount)
			}
			return c.connect(allAgents.Found(), mount)
		}),
	}
	addFlag(cmd, "mount", "the `DIR` where the rules are or will be mounted (default: the last one, or ~/rules)",
		nonEmpty(&mount), directories)
	return cmd
}

// connect goes on past an agent that fails.
func (c *call) connect(agents agent.Registry, mount string) (failures error) {
	if len(agents) == 0 {
		return fmt.Errorf("no agent is found here; name one: %s", strings.Join(allAgents.Names(), ", "))
	}
	connected := map[string]bool{}
	for _, a := range agents {
		err := changeAgent(a, func() (agent.Outcome, error) { return a.Connect(c.rules, mount) })
		if err == nil {
			connected[a.Name()] = true
		}
		failures = errors.Join(failures, err)
	}
	if len(connected) == 0 {
		return failures
	}
	agents.Refresh(c.rules) // stamps the new files as this build's
	status, err := c.sayTroubles(core.Target{})
	d, _ := report.NewDiagnosis(c.rules)
	for _, a := range allAgents {
		for _, f := range findingsOf(d, a) {
			if f.Level == report.Fault || f.Level == report.Note && connected[a.Name()] {
				printFinding(c.errs, f)
			}
		}
	}
	if err == nil {
		c.sayIfNoRules(status)
	}
	return errors.Join(failures, err)
}

func (c *call) listAgents() {
	found := allAgents.Found()
	if len(found) == 0 {
		say("No agent is found here. You can still name one: %s.", strings.Join(allAgents.Names(), ", "))
		return
	}
	d, _ := report.NewDiagnosis(c.rules)
	for _, a := range found {
		state, findings := "connected", findingsOf(d, a)
		if len(findings) == 0 {
			state = "not connected"
		} else if slices.ContainsFunc(findings, func(f report.Finding) bool { return f.Level != report.OK }) {
			state = "see `" + c.rules.Command("doctor") + "`"
		}
		fmt.Printf("%-10s%s\n", a.Name(), state)
	}
	say("`%s` connects each of these.", c.rules.Command("connect", "all"))
}

// findingsOf returns what doctor would say of one agent.
func findingsOf(d *report.Diagnosis, a agent.Agent) []report.Finding {
	before := len(d.Findings)
	a.Examine(d)
	return d.Findings[before:]
}

func disconnectCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "disconnect AGENT | all",
		Short: "Put an agent's files back as they were",
		Long:  "Undo connect. The agent's own files get their old bytes back, and your rules stay in rulesfs.",
		Args:  agentOperand(1), ValidArgs: append(allAgents.Names(), "all"),
		RunE: run(func(c *call, args []string) (failures error) {
			agents := allAgents
			if named, found := allAgents.Find(args[0]); found {
				agents = agent.Registry{named}
			}
			for _, a := range agents {
				err := changeAgent(a, func() (agent.Outcome, error) { return a.Disconnect(c.rules) })
				if errors.Is(err, agent.ErrNotConnected) {
					say("%s is not connected.", a.Name())
				} else {
					failures = errors.Join(failures, err)
				}
			}
			return failures
		}),
	}
}

// agentOperand accepts one of a command's ValidArgs, and no fewer operands than least.
func agentOperand(least int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > 1 || cobra.OnlyValidArgs(cmd, args) != nil {
			return fmt.Errorf("name one agent: %s", strings.Join(cmd.ValidArgs, ", "))
		}
		return nil
	}
}

// changeAgent changes an agent's files, and prints what was done, even if that is not all.
func changeAgent(a agent.Agent, change func() (agent.Outcome, error)) error {
	outcome, err := agent.Locked(a, change)
	report.Import(os.Stdout, os.Stderr, outcome.Imported, false)
	if outcome.Summary != "" {
		fmt.Println(outcome.Summary)
	}
	for _, remark := range outcome.Remarks {
		say("%s", remark)
	}
	return err
}
