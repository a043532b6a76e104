package main

import (
	"cmp"
	"fmt"
	"strings"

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
		ValidArgsFunction: rulesAndFolders(&target, append(tiers, "disabled", "enabled")...),
		RunE: run(func(c *call, args []string) error {
			names := args[:len(args)-1]
			tier, err := parseTier(args[len(names)])
			if err != nil {
				return core.MisuseError{Cause: err}
			}
			moves, err := c.rules.Move(target, names, tier)
			c.sayMoves(target, moves)
			if err == nil {
				_, err = c.sayTroubles(target)
			}
			return c.pointHere(err, target, names...)
		}),
	}
	targetFlags(cmd, &target, "move rules")
	return cmd
}

// sayMoves also names the workspaces in which a move has no effect.
func (c *call) sayMoves(target core.Target, moves []core.Move) {
	if target.For != "" {
		for _, m := range moves {
			fmt.Printf("%s/%s -> %s/, in this workspace\n", m.From.Tier, disk.Display(m.From.Name), m.To.Tier)
		}
		return
	}
	var moved []core.Rule
	for _, m := range moves {
		fmt.Printf("%s -> %s/\n", disk.Display(m.From.MountPath()), m.To.Tier)
		moved = append(moved, m.To)
	}
	for _, o := range c.rules.Overrides(moved...) {
		say("%s stays in %s/ in %s, where it was moved. To follow there too:  %s", disk.Display(o.Rule.Name), o.Tier,
			disk.Display(o.Workspace), c.rules.FollowCommand(o))
	}
}

func parseTier(word string) (core.Tier, error) {
	word = cmp.Or(strings.TrimSuffix(word, "/"), word) // as one would type it for mv
	if tier := core.Tier(word); tier == core.Disabled || tier == core.Enabled {
		return tier, nil
	}
	tier, err := core.ParseTier(word)
	if err != nil {
		return "", fmt.Errorf("%q is not a tier: give p0, p1, p2, p3, disabled or enabled", word)
	}
	return tier, nil
}
