package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func statusCommand() *cobra.Command {
	var view core.Query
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
			differs := c.sayIfHereDiffers(out, "status", view)
			if differs {
				fmt.Fprintln(out)
			}
			report.Status(out, status, report.StyleOf(os.Stdout))
			fmt.Fprintln(out)
			report.Overflow(out, status, c.rules.Command)
			if p, found := c.rules.ProjectLeftOut(view, "."); found && (!p.Trusted || !differs) {
				report.Project(out, p, c.rules.Command)
			}
			report.Mount(out, c.rules.MountState(), c.rules.Dir(), c.rules.Command)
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

// sayIfHereDiffers keeps what a command says of the global prompt from passing for the working directory's.
func (c *call) sayIfHereDiffers(out io.Writer, command string, view core.Query) bool {
	if view.Target != (core.Target{}) {
		return false
	}
	global, _ := c.rules.Prompt(view)
	here, err := c.rules.Prompt(orHere(view))
	if err != nil || here == global {
		return false
	}
	fmt.Fprintf(out, "This is the global prompt. An agent in this directory gets another: %s\n", c.rules.Command(command, "--for", "."))
	return true
}
