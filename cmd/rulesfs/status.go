package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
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
			report.Overflow(out, status, c.rules.Command, report.Style{})
			if p, found := c.rules.ProjectLeftOut(view, "."); found && !p.Trusted {
				fmt.Fprintf(out, "This project has rules in %s that are not used. Read them, then: %s\n",
					disk.Display(p.RulesDir()), c.rules.Command("trust"))
			} else if found && !differs {
				fmt.Fprintln(out, "This project has rules too:", c.rules.Command("status", "--project", "."))
			}
			c.printMountState(out)
			err = out.Flush()
			c.sayIfNoRules(status)
			return err
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print status.json")
	return cmd
}

func (c *call) printMountState(out io.Writer) {
	state := c.rules.MountState()
	switch dir := disk.Display(state.Dir); {
	case state.Copy != "":
		fmt.Fprintf(out, "Not mounted. %s is a plain copy, which misses edits made straight in %s.\n",
			disk.Display(state.Copy), disk.Display(c.rules.Dir()))
	case state.Diverges:
		fmt.Fprintf(out, "The mount at %s serves another prompt than this: %s\n", dir, c.rules.Command("doctor"))
	case state.Health == mounts.Live:
		fmt.Fprintf(out, "Mounted at %s.\n", dir)
	case state.Health == mounts.Absent:
		fmt.Fprintln(out, "Not mounted.")
	default:
		fmt.Fprintf(out, "The mount at %s does not answer: %s\n", dir, c.rules.Command("doctor"))
	}
	if state.Log != "" {
		fmt.Fprintln(out, "Log:", disk.Display(state.Log))
	}
}
