package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"rulesfs/core"
)

// enabled stands for the tier that each rule's own header names.
const enabled core.Folder = "enabled"

func moveCommand() *cobra.Command {
	var flags scopeFlags
	cmd := &cobra.Command{
		Use:   "move NAME... TIER",
		Short: "Change the priority of rules, or switch them off or on",
		Long: `Move rules to a TIER: p0 (highest) to p3, disabled, or enabled, which gives each the
priority that it had. NAME is a file's bare name. Only the priority line changes.`,
		Example: `  rulesfs move git.md secrets.md p0
  rulesfs move style.md disabled`,
		Args: cobra.MinimumNArgs(2),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			return fromStore(func(store *core.Store) []string { return moveOperands(store, flags, args) })(cmd, args, typed)
		},
		RunE: change(func(c *call, args []string) error {
			folder, err := parseFolder(args[len(args)-1])
			if err != nil {
				return misuse{err}
			}
			scope, err := flags.target(c.store)
			if err != nil {
				return err
			}
			// Find all first, so that a misspelt name moves nothing.
			rules := make([]core.Rule, len(args)-1)
			for i := range rules {
				if rules[i], err = scope.Find(args[i]); err != nil {
					return err
				}
			}
			var failures []error
			for i, r := range rules {
				if !slices.Contains(rules[:i], r) {
					failures = append(failures, c.move(r, folder))
				}
			}
			_, err = c.sayTroubles(scope, core.View{})
			return errors.Join(append(failures, err)...)
		}),
	}
	flags.addProject(cmd, "move rules of the trusted project that `DIR` is in")
	flags.addSession(cmd, "move rules of session `ID`")
	return cmd
}

func parseFolder(word string) (core.Folder, error) {
	if len(word) > 1 && word[len(word)-1] == '/' {
		word = word[:len(word)-1] // as one would type it for mv
	}
	if folder := core.Folder(word); folder == core.Disabled || folder == enabled {
		return folder, nil
	}
	tier, err := core.ParseTier(word)
	if err != nil {
		return "", fmt.Errorf("%q is not a tier: give p0, p1, p2, p3, disabled or enabled", word)
	}
	return tier, nil
}

func (c *call) move(r core.Rule, folder core.Folder) (err error) {
	to := core.Rule{Scope: r.Scope, Folder: folder, Name: r.Name}
	if folder == enabled {
		if to, err = r.Enabled(); err != nil {
			return err
		}
	}
	if _, missing := to.Stat(); missing == nil && to != r {
		return fmt.Errorf("%s is there already; remove one of the two", core.DisplayPath(to.MountPath()))
	}
	if err := r.MoveTo(&c.step, to); err != nil {
		return err
	}
	fmt.Printf("%s -> %s/\n", core.DisplayPath(r.MountPath()), to.Folder)
	return nil
}

func moveOperands(store *core.Store, flags scopeFlags, given []string) (words []string) {
	if scope, err := flags.target(store); err == nil {
		for _, folder := range core.Folders() {
			words = append(words, scope.List(folder)...)
		}
	}
	if len(given) > 0 {
		words = slices.Concat(tiers, []string{string(core.Disabled), string(enabled)}, words)
	}
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(given, word) })
}
