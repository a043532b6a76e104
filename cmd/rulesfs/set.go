package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/settings"
)

func setCommand() *cobra.Command {
	var help strings.Builder
	help.WriteString("Store a setting in the rules directory, or list those in force. The defaults:\n")
	for _, setting := range core.Settings() {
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
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return oneOf(settings.Names()...)(cmd, args, typed)
			}
			return oneOf(settingValues(args[len(args)-1])...)(cmd, args, typed)
		},
		RunE: run(func(c *call, args []string) error {
			if len(args) == 0 {
				report.Settings(os.Stdout, c.rules.SettingsInForce(), report.StyleOf(os.Stdout))
				return nil
			}
			stored, err := c.rules.ChangeSetting(args[0], args[1])
			if err != nil {
				return err
			}
			fmt.Printf("Stored %s = %s\n", args[0], stored)
			_, err = c.sayTroubles(core.Target{})
			return err
		}),
	}
}
