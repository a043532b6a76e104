package main

import (
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
)

func historyCommand() *cobra.Command {
	var target core.Target
	var restore bool
	cmd := &cobra.Command{
		Use:   "history [NAME [VERSION]]",
		Short: "List, print or restore the earlier versions of rules",
		Long: `List the rules that have earlier versions, the latest removal first. With a NAME, list its
versions. With a VERSION, where 1 is the newest, print that. To restore one changes
neither the rule's tier nor whether it is enabled.

` + aboutNames,
		Example: `  rulesfs history git.md
  rulesfs history git.md 1 | diff - ~/.dsh/rules/git.md
  rulesfs history git.md 3 --restore`,
		Args: cobra.MaximumNArgs(2),
		ValidArgsFunction: fromRules(func(rules *core.Rules, given []string) []string {
			return historyOperands(rules, target, given)
		}),
		RunE: run(func(c *call, args []string) error {
			if restore && len(args) < 2 {
				return core.Misused("--restore needs a NAME and a VERSION")
			}
			if len(args) == 0 {
				return c.listHistories(target)
			}
			history, err := c.rules.History(target, args[0])
			switch {
			case err != nil:
				return c.pointHere(err, target, args[0])
			case restore:
				return c.restore(target, history, args[1])
			case len(args) == 2:
				text, err := history.Text(args[1])
				if err == nil {
					_, err = os.Stdout.WriteString(text)
				}
				return err
			case len(history.Versions) == 0:
				say("%s has no earlier versions.", disk.Display(history.Name))
			}
			report.Versions(os.Stdout, history, report.StyleOf(os.Stdout))
			return nil
		}),
	}
	cmd.Flags().BoolVar(&restore, "restore", false, "make that version the rule's text again")
	targetFlags(cmd, &target, "look at rules")
	return cmd
}

func (c *call) listHistories(target core.Target) error {
	histories, err := c.rules.Histories(target)
	if err == nil && len(histories) == 0 {
		say("No rule has earlier versions.")
	}
	report.Histories(os.Stdout, histories)
	return err
}

func (c *call) restore(target core.Target, history core.History, version string) error {
	restored, err := c.rules.Restore(history, version)
	if err != nil {
		return err
	}
	if text, _ := history.Text(version); restored.Tier != core.Disabled && core.TierOf(text) != restored.Tier {
		defer say("Only the text is restored. That version was in %s/.", core.TierOf(text))
	}
	return c.saySaved(target, "Restored", restored, restored)
}

func historyOperands(rules *core.Rules, target core.Target, given []string) (operands []string) {
	switch len(given) {
	case 0:
		histories, _ := rules.Histories(target)
		for _, history := range histories {
			operands = append(operands, history.Name)
		}
	case 1:
		history, _ := rules.History(target, given[0])
		for i := range history.Versions {
			operands = append(operands, strconv.Itoa(i+1))
		}
	}
	return operands
}
