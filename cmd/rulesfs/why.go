package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
)

func whyCommand() *cobra.Command {
	var view core.Query
	var file, command string
	cmd := &cobra.Command{
		Use:   "why NAME | --file PATH | --call TEXT",
		Short: "Say whether the agent gets a rule in this directory, and why",
		Long: `Say what becomes of a rule in the working directory, why, and the command that would
change that. Or list the rules that a tool call would bring. Nothing is changed.

` + aboutNames,
		Example: `  rulesfs why kotlin
  rulesfs why --file src/Main.kt
  rulesfs why --call 'pip install x'`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args)+min(len(file), 1)+min(len(command), 1) != 1 {
				return errors.New("give one of a rule's NAME, --file and --call")
			}
			return nil
		},
		ValidArgsFunction: fromRules(func(rules *core.Rules, given []string) (names []string) {
			if len(given) == 0 {
				status, _ := rules.Status(orHere(view))
				for _, rule := range core.List(status, core.Filter{}) {
					names = append(names, rule.UniqueName)
				}
			}
			return names
		}),
		RunE: run(func(c *call, args []string) error {
			c.sayIfSessionIsNew(view)
			switch {
			case file != "":
				return c.foresee(orHere(view), "A write to "+disk.Display(file), file, c.rules.ForeseeWrite)
			case command != "":
				return c.foresee(orHere(view), "That command", command, c.rules.ForeseeCommand)
			}
			return c.explain(orHere(view), args[0])
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().Var(checked{&file, notEmpty}, "file", "list the rules that a write to `PATH` would bring")
	cmd.Flags().Var(checked{&command, notEmpty}, "call", "list the rules that the shell command `TEXT` would bring")
	_ = cmd.RegisterFlagCompletionFunc("call", cobra.NoFileCompletions)
	return cmd
}

func (c *call) explain(view core.Query, name string) error {
	explanations, status, err := c.rules.Why(view, name)
	for i, why := range explanations {
		if i > 0 {
			fmt.Println()
		}
		report.Why(os.Stdout, why, status, report.StyleOf(os.Stdout))
	}
	for _, warning := range c.rules.MountpointWarnings() {
		say("warning: %s", report.Warning(warning)) // an agent that reads the copy may lack the rule after all
	}
	return err
}

func (c *call) foresee(view core.Query, occasion, argument string, ask func(core.Query, string) (core.Forecast, error)) error {
	forecast, err := ask(view, argument)
	if err != nil {
		return err
	}
	if c.rules.Paused() {
		fmt.Printf("%s brings no rule, and the agent has none until `%s`.\n", occasion, c.rules.Command("resume"))
		return nil
	}
	report.Forecast(os.Stdout, occasion, forecast, report.StyleOf(os.Stdout))
	return nil
}
