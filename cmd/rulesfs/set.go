package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

func setCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "set NAME VALUE",
		Short: "Store a setting",
		Long: `Store a setting in the rules directory. The defaults:

  budget            32768         bytes of the prompt, 1k to 4096k
  overflow          truncate      for rules that do not fit: truncate, drop or summarize
  max-rule-bytes    262144        a longer rule is rendered cut
  heading           Global rules  the prompt's first line
  dsh-remind-every  20            steps between reminders of P0 and session rules; 0 is never
  dsh-order         100           the place of the rules in DSH's system prompt
  dsh-reload        true          false pins a session to the text that it first saw
  dsh-on-missing    notice        or silent: when no rules can be had at all`,
		Example: `  rulesfs set budget 48k
  rulesfs set overflow summarize`,
		Args: cobra.ExactArgs(2),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return oneOf(core.SettingNames()...)(cmd, args, typed)
			}
			return oneOf(settingValues[args[len(args)-1]]...)(cmd, args, typed)
		},
		RunE: run(func(c *call, args []string) error {
			stored, err := c.rules.Set(args[0], args[1])
			if err != nil {
				return err
			}
			fmt.Printf("Stored %s = %s\n", args[0], stored)
			_, err = c.sayTroubles(ops.Target{})
			return err
		}),
	}
}
