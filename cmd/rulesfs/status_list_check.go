package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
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
	switch p, found := c.rules.ProjectOf("."); {
	case !found || view.Target != (core.Target{}):
	case !p.Trusted:
		c.out.Say("This project has rules in", disk.Display(p.RulesDir()), "that are not used. Read them, then:",
			c.rules.Command("trust"))
	case !differs:
		c.out.Say("This project has rules too:", c.rules.Command("status", "--project", "."))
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

var states = []string{"included", "truncated", "summarized", "omitted", "dormant", "disabled", "empty", "unreadable"}

func listCommand() *cobra.Command {
	var view core.Query
	var onlyTiers, onlyStates []string
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the rules, and what becomes of each in this directory",
		Long:  "Print a line for each rule, in rank order: its tier, name, scope and state, and the reason for that.",
		Example: `  rulesfs list --tier p0
  rulesfs list --state omitted,truncated --for ~/code/api`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			for i, word := range onlyTiers {
				tier, err := parseTier(word)
				if err != nil || tier == core.Enabled {
					return core.Misused(fmt.Sprintf("%q is not a tier: give p0, p1, p2, p3 or disabled", word))
				}
				onlyTiers[i] = string(tier)
			}
			for _, word := range onlyStates {
				if !slices.Contains(states, word) {
					return core.Misused(fmt.Sprintf("%q is not a state: give %s", word, strings.Join(states, ", ")))
				}
			}
			c.sayIfSessionIsNew(view)
			status, err := c.rules.Status(orHere(view))
			if err != nil {
				return err
			}
			var listed []core.Listed
			for _, r := range status.List() {
				if admits(onlyTiers, string(r.Shown())) && admits(onlyStates, r.State.String()) {
					r.RuleStatus = status.Now(r.RuleStatus)
					listed = append(listed, r)
				}
			}
			c.out.List(listed)
			c.errs.Warnings(status)
			c.sayIfNoRules(status)
			if len(status.Rules) > 0 && len(listed) == 0 {
				say("There is no such rule %s.", report.Place(status))
			}
			return nil
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().StringSliceVar(&onlyTiers, "tier", nil, "only rules in this `TIER`: p0 to p3, or disabled")
	cmd.Flags().StringSliceVar(&onlyStates, "state", nil, "only rules in this `STATE`: "+strings.Join(states, ", "))
	_ = cmd.RegisterFlagCompletionFunc("tier", oneOf(append(tiers, "disabled")...))
	_ = cmd.RegisterFlagCompletionFunc("state", oneOf(states...))
	return cmd
}

// admits reports whether a flag's list has a value, or is empty.
func admits(list []string, value string) bool { return len(list) == 0 || slices.Contains(list, value) }

func checkCommand() *cobra.Command {
	var view core.Query
	var strict bool
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Look for mistakes in the rules",
		Long: `Print "file: finding" for each warning, duplicate, git conflict, README taken as a rule,
contradiction, and rule that does not fit. Exit with 1 if a rule is unreadable, or a
P0 rule is not whole in the prompt.`,
		Example: "  rulesfs trust && rulesfs check --strict --project .    # in a team's CI",
		Args:    cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			c.sayIfSessionIsNew(view)
			findings, err := c.rules.Check(view)
			if err != nil {
				return err
			}
			c.out.Findings(findings)
			if p, found := c.rules.ProjectOf("."); found && view.Target == (core.Target{}) {
				say("This leaves out the project's rules in %s; --project . adds them.", disk.Display(p.RulesDir()))
			} else if len(findings) > 0 {
				c.sayIfHereDiffers(c.errs, "check", view)
			}
			if slices.ContainsFunc(findings, func(f core.Finding) bool { return strict || f.Serious }) {
				return fmt.Errorf("the check failed, with %s", message.Count(len(findings), "finding"))
			}
			if len(findings) == 0 {
				say("Nothing to report.")
			}
			return nil
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().BoolVar(&strict, "strict", false, "exit with 1 on any finding")
	return cmd
}
