package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

func moveCommand() *cobra.Command {
	var target ops.Target
	cmd := &cobra.Command{
		Use:   "move NAME... TIER",
		Short: "Change the priority of rules, or switch them off or on",
		Long: `Move rules to a TIER: p0 (highest) to p3, disabled, or enabled, which gives each the
priority that it had. NAME is a file's bare name. Only the priority line changes.`,
		Example: `  rulesfs move git.md secrets.md p0
  rulesfs move style.md disabled`,
		Args: cobra.MinimumNArgs(2),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			return fromStore(func(store *core.Store) []string { return moveOperands(store, target, args) })(cmd, args, typed)
		},
		RunE: run(func(c *call, args []string) error {
			folder, err := parseFolder(args[len(args)-1])
			if err != nil {
				return ops.MisuseError{Cause: err}
			}
			moves, err := c.rules.Move(target, args[:len(args)-1], folder)
			if len(moves) == 0 {
				return err
			}
			for _, m := range moves {
				fmt.Printf("%s -> %s/\n", core.DisplayPath(m.From.MountPath()), m.To.Folder)
			}
			_, statusErr := c.sayTroubles(target)
			return errors.Join(err, statusErr)
		}),
	}
	projectFlag(cmd, &target, "move rules of the trusted project that `DIR` is in")
	sessionFlag(cmd, &target, "move rules of session `ID`")
	return cmd
}

func parseFolder(word string) (core.Folder, error) {
	if len(word) > 1 && word[len(word)-1] == '/' {
		word = word[:len(word)-1] // as one would type it for mv
	}
	if folder := core.Folder(word); folder == core.Disabled || folder == ops.Enabled {
		return folder, nil
	}
	tier, err := core.ParseTier(word)
	if err != nil {
		return "", fmt.Errorf("%q is not a tier: give p0, p1, p2, p3, disabled or enabled", word)
	}
	return tier, nil
}

func moveOperands(store *core.Store, target ops.Target, given []string) []string {
	operands, _ := ops.New(store, nil).Names(target)
	if len(given) > 0 {
		operands = slices.Concat(tiers, []string{string(core.Disabled), string(ops.Enabled)}, operands)
	}
	return slices.DeleteFunc(operands, func(word string) bool { return slices.Contains(given, word) })
}
