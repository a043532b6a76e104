package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/core/disk"
)

func unmountCommand() *cobra.Command {
	var onlyDead bool
	cmd := &cobra.Command{
		Use:   "unmount [DIR]",
		Short: "Unmount the rules",
		Long: `Unmount DIR (default: where these rules are mounted), even if it is busy.
A plain copy of rendered.md stays in its place, so agents keep their rules.`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: directories,
		RunE: run(func(c *call, args []string) error {
			typed, err := optional(args, "")
			if err != nil {
				return err
			}
			if onlyDead {
				return c.rules.UnmountDead(typed)
			}
			dir, err := unmountRules(c.rules, typed)
			if err != nil {
				return err
			}
			fmt.Println("Unmounted", disk.Display(dir))
			return nil
		}),
	}
	cmd.Flags().BoolVar(&onlyDead, "dead", false, "only clear a mount whose daemon has died")
	return cmd
}
