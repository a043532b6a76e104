package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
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
				for _, rule := range status.List() {
					names = append(names, rule.UniqueName)
				}
			}
			return names
		}),
		RunE: run(func(c *call, args []string) error {
			c.sayIfSessionIsNew(view)
			if len(args) == 0 {
				return c.foresee(orHere(view), file, command)
			}
			return c.explain(orHere(view), args[0])
		}),
	}
	viewFlags(cmd, &view)
	cmd.Flags().Func("file", "list the rules that a write to `PATH` would bring", nonEmpty(&file))
	addFlag(cmd, "call", "list the rules that the shell command `TEXT` would bring", nonEmpty(&command), oneOf())
	return cmd
}

func (c *call) explain(view core.Query, name string) error {
	explanations, err := c.rules.Why(view, name)
	for i, why := range explanations {
		if i > 0 {
			fmt.Println()
		}
		c.out.Why(why)
	}
	for _, warning := range c.rules.MountpointWarnings() {
		say("warning: %s", report.Warning(warning)) // an agent that reads the copy may lack the rule after all
	}
	return err
}

// foresee lists what a write to a file would bring, or else what a shell command would.
func (c *call) foresee(view core.Query, file, command string) error {
	occasion, tool, argument := "That command", "bash", "command"
	if file != "" {
		occasion, tool, argument = "A write to "+disk.Display(file), "write", "file_path"
	}
	forecast, err := c.rules.Foresee(view, tool, argument, cmp.Or(file, command))
	switch rules := message.Rules(len(forecast.Rules)); {
	case err != nil:
		return err
	case c.rules.Paused():
		fmt.Printf("%s brings no rule, and the agent has none until `%s`.\n", occasion, c.rules.Command("resume"))
		return nil
	case len(forecast.Rules) == 0:
		fmt.Printf("%s brings no rule beyond those in the prompt.\n", occasion)
	case forecast.Denied:
		fmt.Printf("%s is denied once, with %s:\n", occasion, rules)
	default:
		fmt.Printf("%s runs, and brings %s:\n", occasion, rules)
	}
	c.out.List(core.Status{Rules: forecast.Rules}.List())
	return nil
}
