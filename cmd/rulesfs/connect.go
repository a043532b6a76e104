package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/agent/all"
	"rulesfs/cmd/rulesfs/internal/doctor"
	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/report"
)

func connectCommand() *cobra.Command {
	var mount string
	cmd := agentCommand(&cobra.Command{
		Use:   "connect AGENT",
		Short: "Give the rules to dsh, claude, codex, gemini or opencode",
		Long: `For dsh, install a plugin that puts the rules in the system prompt at every step.

For claude, codex, gemini and opencode, link the agent's global file to rendered.md.
What that file held is imported into p2, and the file is kept until you disconnect.`,
	}, func(c *call, a agent.Agent) error {
		outcome, err := a.Connect(c.rules, mount)
		if printOutcome(outcome); err != nil {
			return err
		}
		status, err := c.sayTroubles(ops.Target{})
		report.Exam(os.Stderr, doctor.Caveats(c.rules.Store(), a), report.StyleOf(os.Stderr))
		if err == nil && len(status.Rules) == 0 {
			c.sayHowToStart()
		}
		return err
	})
	cmd.Flags().Var(checked{&mount, notEmpty}, "mount", "the `DIR` where the rules are or will be mounted (default: the last one, or ~/rules)")
	_ = cmd.MarkFlagDirname("mount")
	return cmd
}

// agentCommand gives a command its one operand, and its body.
func agentCommand(cmd *cobra.Command, body func(*call, agent.Agent) error) *cobra.Command {
	var named agent.Agent
	cmd.ValidArgs = all.Agents.Names()
	cmd.Args = func(_ *cobra.Command, args []string) error {
		found := false
		if len(args) == 1 {
			named, found = all.Agents.Find(args[0])
		}
		if !found {
			return fmt.Errorf("name one agent: %s", strings.Join(cmd.ValidArgs, ", "))
		}
		return nil
	}
	cmd.RunE = run(func(c *call, _ []string) error { return body(c, named) })
	return cmd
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
