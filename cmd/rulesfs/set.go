package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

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
		RunE: change(func(c *call, args []string) error {
			if err := core.CheckSetting(args[0], args[1]); err != nil {
				return misuse{err}
			}
			if err := c.set(args[0], args[1], os.Stdout); err != nil {
				return err
			}
			_, err := c.sayTroubles(c.store.Global(), core.View{})
			return err
		}),
	}
}

func (c *call) set(name, value string, out io.Writer) error {
	if err := c.store.Set(&c.step, name, value); err != nil {
		return err
	}
	value, _ = c.store.Setting(name)
	fmt.Fprintf(out, "Stored %s = %s\n", name, value)
	return nil
}
