package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
)

func moveCommand() *cobra.Command {
	var target core.Target
	cmd := &cobra.Command{
		Use:   "move NAME... TIER",
		Short: "Change the priority of rules, or switch them off or on",
		Long: `Move rules or folders to a TIER: p0 (highest) to p3, disabled, or enabled, which gives
each rule the priority that it had. Only the priority line changes. With --for, the
move holds in that workspace alone, and no global or project rule's file changes.

` + aboutNames,
		Example: `  rulesfs move git.md secrets p0
  rulesfs move python disabled    # the folder's rules, in every tier
  rulesfs move python enabled
  rulesfs move --for . go.md p0`,
		Args:              cobra.MinimumNArgs(2),
		ValidArgsFunction: rulesAndFolders(&target, slices.Concat(tiers, []string{string(core.Disabled), string(core.Enabled)})...),
		RunE: run(func(c *call, args []string) error {
			folder, err := parseFolder(args[len(args)-1])
			if err != nil {
				return core.MisuseError{Cause: err}
			}
			moves, err := c.rules.Move(target, args[:len(args)-1], folder)
			for _, m := range moves {
				if target.For == "" {
					fmt.Printf("%s -> %s/\n", disk.Display(m.From.MountPath()), m.To.Tier)
				} else {
					fmt.Printf("%s/%s -> %s/, in this workspace\n", m.From.Tier, disk.Display(m.From.Name), m.To.Tier)
				}
			}
			if target.For == "" {
				c.sayOverrides(moves)
			}
			if err == nil {
				_, err = c.sayTroubles(target)
			}
			return c.pointHere(err, target, args[:len(args)-1]...)
		}),
	}
	targetFlags(cmd, &target, "move rules")
	return cmd
}

// sayOverrides names the workspaces in which a move has no effect.
func (c *call) sayOverrides(moves []core.Move) {
	moved := make([]core.Rule, len(moves))
	for i, m := range moves {
		moved[i] = m.To
	}
	for _, o := range c.rules.Overrides(moved...) {
		say("%s stays in %s/ in %s, where it was moved. To follow there too:  %s", disk.Display(o.Rule.Name), o.Tier,
			disk.Display(o.Workspace), c.rules.FollowCommand(o))
	}
}

func parseFolder(word string) (core.Tier, error) {
	if len(word) > 1 && word[len(word)-1] == '/' {
		word = word[:len(word)-1] // as one would type it for mv
	}
	if folder := core.Tier(word); folder == core.Disabled || folder == core.Enabled {
		return folder, nil
	}
	tier, err := core.ParseTier(word)
	if err != nil {
		return "", fmt.Errorf("%q is not a tier: give p0, p1, p2, p3, disabled or enabled", word)
	}
	return tier, nil
}
