package main

import (
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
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
		ValidArgsFunction: fromRules(func(rules *core.Rules, given []string) (operands []string) {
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
			c.listVersions(history)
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
	var rows [][]string
	for _, h := range histories {
		row := []string{disk.Display(h.Name), message.Count(len(h.Versions), "version")}
		if h.Removed {
			row = append(row, "removed")
		}
		rows = append(rows, row)
	}
	c.out.Table(rows)
	return err
}

// listVersions shows each version by the first of its lines that the next newer text lacks.
func (c *call) listVersions(h core.History) {
	const previewColumns = 72
	var rows [][]string
	newer, _ := h.Rule.ReadText()
	for i, v := range h.Versions {
		text, err := h.Text(v.ID)
		preview := firstLineNotIn(newer, text)
		if err != nil {
			preview = err.Error()
		} else if v.Unsaved {
			preview = "(never saved) " + preview
		}
		written, size := v.Written.Local().Format(time.DateTime), message.Count(len(text), "byte")
		rows = append(rows, []string{strconv.Itoa(i + 1), written, size, report.Clip(disk.Display(preview), previewColumns)})
		newer = text
	}
	c.out.Table(rows)
}

func firstLineNotIn(other, text string) string {
	known := map[string]bool{"": true, "---": true}
	for line := range strings.Lines(other) {
		known[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !known[line] {
			return line
		}
	}
	return ""
}

func (c *call) restore(target core.Target, history core.History, version string) error {
	restored, err := c.rules.Restore(history, version)
	if err != nil {
		return err
	}
	err = c.done(target, "Restored %s", disk.Display(restored.MountPath()))
	if text, _ := history.Text(version); restored.Tier != core.Disabled && core.TierOf(text) != restored.Tier {
		say("Only the text is restored. That version was in %s/.", core.TierOf(text))
	}
	return err
}
