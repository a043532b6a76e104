package main

import (
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
)

func addCommand() *cobra.Command {
	var target core.Target
	var tier core.Tier
	cmd := &cobra.Command{
		Use:   "add TEXT",
		Short: "Add a rule",
		Long:  "Store TEXT as a new, numbered rule. With -, read a rule file from stdin, header and all.",
		Example: `  rulesfs add --priority p0 'Never force-push.'
  rulesfs add --for . 'Use pnpm.'
  rulesfs add --project . '提交信息用中文。'`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: run(func(c *call, args []string) error {
			add, text := c.rules.Add, strings.Join(args, " ")
			if text == "-" {
				file, err := io.ReadAll(io.LimitReader(os.Stdin, disk.MaxFile+1)) // one too many, so that it is refused
				if err != nil {
					return err
				}
				add, text = c.rules.AddFile, string(file)
			}
			added, err := add(target, tier, text)
			if err != nil {
				return err
			}
			return c.done(target, "%s", disk.Display(added.MountPath()))
		}),
	}
	priorityFlag(cmd, &tier, "its `TIER`, p0 (highest) to p3 (default p2)")
	forFlag(cmd, &target, "make it a private rule of the workspace that `DIR` is in")
	projectFlag(cmd, &target, "add it to the trusted project that `DIR` is in")
	sessionFlag(cmd, &target, "add it to session `ID`")
	return cmd
}
