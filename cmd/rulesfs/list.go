package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func listCommand() *cobra.Command {
	var view core.Query
	var tierWords, states []string
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the rules, and what becomes of each in this directory",
		Long:  "Print a line for each rule, in rank order: its tier, name, scope and state, and the reason for that.",
		Example: `  rulesfs list --tier p0
  rulesfs list --state omitted,truncated --for ~/code/api`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			filter, err := parseFilter(tierWords, states)
			if err != nil {
				return core.MisuseError{Cause: err}
			}
			c.sayIfSessionIsNew(view)
			status, err := c.rules.Status(orHere(view))
			if err != nil {
				return err
			}
			listed := core.List(status, filter)
			report.List(os.Stdout, listed, report.StyleOf(os.Stdout))
			report.Warnings(os.Stderr, status, c.rules.Command, report.Style{})
			c.sayIfNoRules(status)
			if len(status.Rules) > 0 && len(listed) == 0 {
				say("There is no such rule %s.", report.Place(status))
			}
			return nil
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().StringSliceVar(&tierWords, "tier", nil, "only rules in this `TIER`: p0 to p3, or disabled")
	cmd.Flags().StringSliceVar(&states, "state", nil, "only rules in this `STATE`: "+strings.Join(core.States, ", "))
	_ = cmd.RegisterFlagCompletionFunc("tier", oneOf(append(tiers, "disabled")...))
	_ = cmd.RegisterFlagCompletionFunc("state", oneOf(core.States...))
	return cmd
}

func parseFilter(tierWords, states []string) (core.Filter, error) {
	filter := core.Filter{States: states}
	for _, word := range tierWords {
		tier, err := parseTier(word)
		if err != nil || tier == core.Enabled {
			return filter, fmt.Errorf("%q is not a tier: give p0, p1, p2, p3 or disabled", word)
		}
		filter.Tiers = append(filter.Tiers, tier)
	}
	for _, state := range states {
		if !slices.Contains(core.States, state) {
			return filter, fmt.Errorf("%q is not a state: give %s", state, strings.Join(core.States, ", "))
		}
	}
	return filter, nil
}
