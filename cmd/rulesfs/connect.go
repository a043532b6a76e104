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

// everyAgent is the operand that stands for all the agents.
const everyAgent = "all"

func connectCommand() *cobra.Command {
	var mount string
	cmd := &cobra.Command{
		Use:   "connect [AGENT | all]",
		Short: "Give the rules to dsh, claude, codex, gemini or opencode",
		Long: `Install a plugin or hook that gives an agent its workspace's rules, and keeps them current.
With no AGENT, list those that are found here. With all, connect each of those.

For claude, codex, gemini and opencode, the agent's global file becomes a link to the P0 rules,
so that they arrive even if the hook does not run. What that file held or imported becomes
rules in p2, and the file is kept until you disconnect.`,
		Args: agentOperand(0), ValidArgs: append(allAgents.Names(), everyAgent),
		RunE: run(func(c *call, args []string) error {
			if len(args) == 0 {
				c.listAgents()
				return nil
			}
			return c.connect(chosenAgents(args[0], allAgents.Found), mount)
		}),
	}
	cmd.Flags().Var(checked{&mount, notEmpty}, "mount", "the `DIR` where the rules are or will be mounted (default: the last one, or ~/rules)")
	_ = cmd.MarkFlagDirname("mount")
	return cmd
}

// connect goes on past an agent that fails.
func (c *call) connect(agents agent.Registry, mount string) (failures error) {
	if len(agents) == 0 {
		return fmt.Errorf("no agent is found here; name one: %s", strings.Join(allAgents.Names(), ", "))
	}
	var connected []string
	for _, a := range agents {
		outcome, err := agent.Locked(a, func() (agent.Outcome, error) { return a.Connect(c.rules, mount) })
		if printOutcome(outcome); err == nil {
			connected = append(connected, a.Name())
		}
		failures = errors.Join(failures, err)
	}
	if len(connected) == 0 {
		return failures
	}
	agents.Refresh(c.rules) // stamps the new files as this build's
	status, err := c.sayTroubles(core.Target{})
	report.PrintExam(os.Stderr, caveats(c.rules, allAgents, connected), report.StyleOf(os.Stderr))
	if err == nil && len(status.Rules) == 0 {
		c.sayHowToStart()
	}
	return errors.Join(failures, err)
}

func (c *call) listAgents() {
	found := allAgents.Found()
	for i, standing := range standings(c.rules, found) {
		fmt.Printf("%-10s%s\n", found[i].Name(), standing)
	}
	if len(found) == 0 {
		say("No agent is found here. You can still name one: %s.", strings.Join(allAgents.Names(), ", "))
	} else {
		say("`%s` connects each of these.", c.rules.Command("connect", everyAgent))
	}
}

// agentOperand accepts one of a command's ValidArgs, and no fewer operands than least.
func agentOperand(least int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > 1 || len(args) == 1 && !slices.Contains(cmd.ValidArgs, args[0]) {
			return fmt.Errorf("name one agent: %s", strings.Join(cmd.ValidArgs, ", "))
		}
		return nil
	}
}

func chosenAgents(operand string, every func() agent.Registry) agent.Registry {
	if named, found := allAgents.Find(operand); found {
		return agent.Registry{named}
	}
	return every()
}

func printOutcome(outcome agent.Outcome) {
	report.Imported(os.Stdout, os.Stderr, outcome.Imported)
	if outcome.Summary != "" {
		fmt.Println(outcome.Summary)
	}
	for _, remark := range outcome.Remarks {
		say("%s", remark)
	}
}

// allAgents are all that rulesfs serves. The first is the one that it suggests.
var allAgents = agent.Registry{dsh.Agent{}, agent.Claude, agent.Codex, agent.Gemini, agent.Opencode}
