package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

func rmCommand() *cobra.Command {
	var target core.Target
	cmd := &cobra.Command{
		Use:   "rm NAME...",
		Short: "Remove rules",
		Long: `Remove rules, or all the rules of a folder. Their texts stay in history, and undo brings
them back. Of a linked rule, only the link goes.

` + aboutNames,
		Example: `  rulesfs rm style.md
  rulesfs rm p3/python    # those of its rules that are in p3`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: rulesAndFolders(&target),
		RunE: run(func(c *call, args []string) error {
			removed, err := c.rules.Remove(target, args)
			if err != nil {
				return c.pointHere(err, target, args...)
			}
			for _, rule := range removed {
				fmt.Printf("Removed %s\n", disk.Display(rule.MountPath()))
			}
			say("To bring back %s:  %s", message.Rules(len(removed)), c.rules.Command("undo"))
			_, err = c.sayTroubles(target)
			return err
		}),
	}
	targetFlags(cmd, &target, "remove rules")
	return cmd
}
