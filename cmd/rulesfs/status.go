package main

import (
	"bufio"
	"fmt"
	"os"

	"github.com/spf13/cobra"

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
				_, err = fmt.Print(status.JSON())
				return err
			}
			buffer := bufio.NewWriter(os.Stdout)
			defer c.sayIfNoRules(status)
			c.out.Out = buffer
			c.printStatus(view, status)
			return buffer.Flush()
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print status.json")
	return cmd
}

func (c *call) printStatus(view core.Query, status core.Status) {
	differs := c.sayIfHereDiffers(c.out, "status", view)
	if differs {
		c.out.Say()
	}
	c.out.Status(status)
	c.out.Say()
	c.out.Overflow(status)
	if view.Target == (core.Target{}) {
		if unread, why := c.rules.Unread(core.Target{For: "."}); unread != "" {
			c.out.Say(why, "To read them:", c.rules.Command("trust", unread))
		} else if _, found := c.rules.ProjectOf("."); found && !differs {
			c.out.Say("This project has rules too:", c.rules.Command("status", "--project", "."))
		}
	}
	state := c.rules.MountState()
	switch dir := disk.Display(state.Dir); {
	case state.Copy != "":
		c.out.Say("Not mounted.", disk.Display(state.Copy), "is a plain copy, which misses edits made straight in",
			disk.Display(c.rules.Dir())+".")
	case state.Diverges:
		c.out.Say("The mount at", dir, "serves another prompt than this:", c.rules.Command("doctor"))
	case state.Health == mounts.Live:
		c.out.Say("Mounted at", dir+".")
	case state.Health == mounts.Absent:
		c.out.Say("Not mounted.")
	default:
		c.out.Say("The mount at", dir, "does not answer:", c.rules.Command("doctor"))
	}
	if state.Log != "" {
		c.out.Say("Log:", disk.Display(state.Log))
	}
}
