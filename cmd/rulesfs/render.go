package main

import (
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func renderCommand() *cobra.Command {
	var view core.Query
	var output string
	var watch bool
	cmd := &cobra.Command{
		Use:   "render",
		Short: "Print the prompt, with no mount",
		Long: `Print the same bytes as rendered.md. It needs no mount and no FUSE.
Warnings, and the rules that do not fit, go to stderr.`,
		Example: `  rulesfs render --budget 8k
  rulesfs render --watch -o ~/.codex/AGENTS.md`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			if watch && (output == "" || output == "-") {
				return core.Misused("--watch needs -o FILE")
			}
			c.sayIfSessionIsNew(view)
			status, err := c.rules.Status(view)
			if err != nil {
				return err
			}
			report.Troubles(os.Stderr, status, c.rules.Command, report.Style{})
			if len(status.Rules) == 0 {
				c.sayHowToStart()
			}
			if output == "" || output == "-" {
				_, err = os.Stdout.WriteString(status.Text)
				return err
			}
			file, err := outputAt(c.rules, output, view, say)
			if err == nil {
				err = file.Write(status.Text)
			}
			if err != nil || !watch {
				return err
			}
			return file.Follow()
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().VarP(checked{&output, notEmpty}, "output", "o", "write `FILE`, in one step, and not stdout")
	cmd.Flags().BoolVar(&watch, "watch", false, "keep FILE current until stopped")
	return cmd
}
