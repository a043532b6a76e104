package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/report"
)

func whyCommand() *cobra.Command {
	var view ops.View
	cmd := &cobra.Command{
		Use:   "why NAME",
		Short: "Say whether the agent gets a rule in this directory, and why",
		Long: `Say what becomes of a rule in the working directory, why, and the command that would
change that.

` + aboutNames,
		Example: `  rulesfs why kotlin`,
		Args:    cobra.ExactArgs(1),
		ValidArgsFunction: fromRules(func(rules *ops.Rules, given []string) (names []string) {
			if len(given) == 0 {
				status, _ := rules.Status(orHere(view))
				for _, rule := range ops.List(status, ops.Filter{}) {
					names = append(names, rule.UniqueName)
				}
			}
			return names
		}),
		RunE: run(func(c *call, args []string) error {
			c.sayIfSessionIsNew(view)
			return c.explain(orHere(view), args[0])
		}),
	}
	viewFlags(cmd, &view)
	return cmd
}

func (c *call) explain(view ops.View, name string) error {
	explanations, status, err := c.rules.Why(view, name)
	for i, why := range explanations {
		if i > 0 {
			fmt.Println()
		}
		report.Why(os.Stdout, why, status, report.StyleOf(os.Stdout))
	}
	for _, warning := range c.rules.MountpointWarnings() {
		say("warning: %s", report.Warning(warning)) // an agent that reads the copy may lack the rule after all
	}
	return err
}
