package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

func checkCommand() *cobra.Command {
	var view core.Query
	var strict bool
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Look for mistakes in the rules",
		Long: `Print "file: finding" for each warning, duplicate, git conflict, README taken as a rule,
contradiction, and rule that does not fit. Exit with 1 if a rule is unreadable, or a
P0 rule is not whole in the prompt.`,
		Example: "  rulesfs trust && rulesfs check --strict --project .    # in a team's CI",
		Args:    cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			c.sayIfSessionIsNew(view)
			findings, err := c.rules.Check(view)
			if err != nil {
				return err
			}
			c.out.Findings(findings)
			if p, found := c.rules.ProjectOf("."); found && view.Target == (core.Target{}) {
				say("This leaves out the project's rules in %s; --project . adds them.", disk.Display(p.RulesDir()))
			} else if len(findings) > 0 {
				c.sayIfHereDiffers(c.errs, "check", view)
			}
			if slices.ContainsFunc(findings, func(f core.Finding) bool { return strict || f.Serious }) {
				return fmt.Errorf("the check failed, with %s", message.Count(len(findings), "finding"))
			}
			if len(findings) == 0 {
				say("Nothing to report.")
			}
			return nil
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().BoolVar(&strict, "strict", false, "exit with 1 on any finding")
	return cmd
}
