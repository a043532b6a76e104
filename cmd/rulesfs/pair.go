package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent/dsh"
)

func pairCommand() *cobra.Command {
	var forget bool
	cmd := &cobra.Command{
		Use:   "pair",
		Short: "Print a new code for the Rules page in DSH",
		Long: `Where DSH has no login, the Rules page shows nothing until you paste in a code, once for
each browser. This prints a new code and ends the one before. Browsers that are paired
stay so, unless you give --forget.`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			if forget {
				if err := dsh.Unpair(c.rules); err != nil {
					return err
				}
				say("No browser is paired now.")
			}
			code, err := dsh.NewCode(c.rules)
			if err == nil {
				fmt.Println(code)
				say("Paste that into Settings > Rules in DSH. " +
					"Whoever has it can change your rules, so do not give it to the model.")
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&forget, "forget", false, "first shut out every browser that is paired")
	return cmd
}
