package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/settings"
)

func setCommand() *cobra.Command {
	var help strings.Builder
	help.WriteString("Store a setting in the rules directory, or list those in force. The defaults:\n")
	for _, setting := range settings.Definitions {
		fmt.Fprintf(&help, "\n  %-17s %-13s %s", setting.Name, setting.Default, setting.Meaning)
	}
	return &cobra.Command{
		Use:   "set [NAME VALUE]",
		Short: "Store a setting, or list them",
		Long:  help.String(),
		Example: `  rulesfs set budget 48k
  rulesfs set overflow summarize`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 0 && len(args) != 2 {
				return errors.New("give a NAME and a VALUE, or neither to list the settings")
			}
			return nil
		},
		ValidArgsFunction: fromRules(func(_ *core.Rules, given []string) []string {
			if len(given) == 0 {
				return settings.Names()
			}
			return settingValues(given[len(given)-1])
		}),
		RunE: run(func(c *call, args []string) error {
			if len(args) == 0 {
				c.listSettings()
				return nil
			}
			if err := c.rules.Set(nil, args[0], args[1]); err != nil {
				return err
			}
			allAgents.Refresh(c.rules)
			stored, _ := c.rules.Setting(args[0])
			return c.done(core.Target{}, "Stored %s = %s", args[0], stored)
		}),
	}
}

func (c *call) listSettings() {
	var rows [][]string
	for _, s := range c.rules.SettingsInForce() {
		source := c.out.Paint(report.Faint, "default")
		if s.Stored {
			source = c.out.Paint(report.Green, "stored")
		} else if s.Value != s.Default {
			source = c.out.Paint(report.Yellow, "environment")
		}
		rows = append(rows, []string{s.Name, disk.Display(s.Value), source, s.Meaning})
	}
	c.out.Table(rows)
}

func settingValues(name string) []string {
	for _, setting := range settings.Definitions {
		if setting.Name == name {
			return setting.Examples
		}
	}
	return nil
}
