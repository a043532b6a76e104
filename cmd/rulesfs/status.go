package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func statusCommand() *cobra.Command {
	var view ops.View
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show the budget, each rule's fate, and warnings",
		Example: `  rulesfs status
  rulesfs status --budget 8k    # what would fit?`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			c.sayIfSessionIsNew(view)
			status, err := c.rules.Status(view)
			if err != nil {
				return err
			}
			status.Warnings = append(status.Warnings, c.rules.MountpointWarnings()...)
			if asJSON {
				_, err = os.Stdout.WriteString(status.JSON())
				return err
			}
			out := bufio.NewWriter(os.Stdout)
			differs := c.sayIfHereDiffers(out, view, status)
			report.Status(out, status, report.StyleOf(os.Stdout))
			fmt.Fprintln(out)
			report.Overflow(out, status, c.rules.Command)
			if p, found := c.rules.ProjectLeftOut(view, "."); found && (!p.Trusted || !differs) {
				report.Project(out, p, c.rules.Command)
			}
			report.Mount(out, c.rules.MountState(), c.rules.Store().Dir(), c.rules.Command)
			if err = out.Flush(); len(status.Rules) == 0 {
				c.sayHowToStart()
			}
			return err
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print status.json")
	return cmd
}

// sayIfHereDiffers keeps the global status from passing for that of the working directory.
func (c *call) sayIfHereDiffers(out io.Writer, view ops.View, global core.Status) bool {
	if view.Target != (ops.Target{}) {
		return false
	}
	here, err := c.rules.Prompt(orHere(view))
	if err != nil || here == global.Text {
		return false
	}
	fmt.Fprintf(out, "This is the global prompt. An agent in this directory gets another: %s\n\n", c.rules.Command("status", "--for", "."))
	return true
}
