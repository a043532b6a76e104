package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

func importCommand() *cobra.Command {
	var target ops.Target
	var options core.ImportOptions
	cmd := &cobra.Command{
		Use:   "import PATH...",
		Short: "Bring in rules from files, folders and other agents",
		Long: `Copy in rule files, or all that a folder holds of Cursor, Claude, Copilot, Cline, Windsurf
and dsh-bz rules. Sources are never changed, and a text that is here already is skipped.
A file that names no priority goes to p3, where it displaces no higher rule.

About seven typical rule files fill the default budget. For a large collection use
--summary: each then costs one line, and the agent reads the file when it needs it.`,
		Example: `  rulesfs import --split AGENTS.md
  rulesfs import --summary .cursor/rules
  rulesfs import --link ~/notes/agent.md`,
		Args: cobra.MinimumNArgs(1),
		RunE: run(func(c *call, args []string) error {
			imported, err := c.rules.Import(target, args, options)
			if imported == nil {
				return err
			}
			report.Imported(os.Stdout, os.Stderr, imported.Results)
			status, statusErr := c.sayTroubles(target)
			if statusErr != nil {
				return statusErr
			}
			leftOut := len(report.OverBudget(status))
			if imported.Added > 1 && leftOut > 0 && !options.Summary && !options.Link {
				say("  To have the new ones cost one line each:  %s, then import again with --summary", c.rules.Command("undo"))
			}
			fmt.Printf("Imported %s. The prompt has %d whole and %d as one line, in %d of %d bytes; %d do not fit.\n", words.Count(imported.Added, "rule"),
				len(report.InState(status, "included")), len(report.InState(status, "summarized")), status.Used, status.Budget, leftOut)
			return err
		}),
	}
	priorityFlag(cmd, &options.Tier, "put all of them in this `TIER`")
	cmd.Flags().BoolVar(&options.Summary, "summary", false, "render each as one line that says where to read it")
	cmd.Flags().BoolVar(&options.Split, "split", false, "make a rule of each main heading, in p2, in the same order")
	cmd.Flags().BoolVar(&options.Link, "link", false, "link to each source, and follow its changes")
	projectFlag(cmd, &target, "import into the trusted project that `DIR` is in")
	return cmd
}
