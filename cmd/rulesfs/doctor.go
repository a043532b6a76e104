package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core/message"
)

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Say what is wrong, and the command that mends it",
		Long: `Look at the rules, FUSE, the mount, the service and each agent. It mends nothing, though like any
command it first refreshes the plugins and hooks that an older rulesfs wrote.
Exit with 1 if there is a fault, which means that an agent lacks rules or has the wrong ones,
or that a change would be lost.`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			if faults := report.PrintExam(os.Stdout, examine(c.rules, allAgents), report.StyleOf(os.Stdout)); faults > 0 {
				return fmt.Errorf("found %s", message.Count(faults, "fault"))
			}
			return nil
		}),
	}
}
