package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
)

func editCommand() *cobra.Command {
	var target core.Target
	cmd := &cobra.Command{
		Use:   "edit NAME",
		Short: "Edit a rule, or write a new one",
		Long: `Open a copy of a rule in $VISUAL or $EDITOR, and save it whole when the editor ends.
If the rule was changed meanwhile, it stays so, and your text goes to its history.
A full name that no rule has makes a new rule.

` + aboutNames,
		Example: `  rulesfs edit git
  rulesfs edit p0/secrets.md
  VISUAL='code --wait' rulesfs edit python/django.md`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: oneRule(&target),
		RunE: run(func(c *call, args []string) error {
			file, err := c.rules.OpenRule(target, args[0])
			if err != nil {
				return c.pointHere(err, target, args...)
			}
			if file.New {
				say("%s is a new rule%s", disk.Display(file.Rule.MountPath()), cmp.Or(c.hereInstead(target, args...), "."))
			}
			var saved core.Rule
			changed, err := runEditor(file.Rule.Name, file.Text, func(text string) (err error) {
				saved, err = c.rules.SaveFile(file, text)
				return err
			})
			if err != nil {
				return err
			}
			if !changed {
				say("Nothing was changed. An editor that opens a window must be told to wait, as in VISUAL='code --wait'.")
				return nil
			}
			return c.saySaved(target, "Saved", file.Rule, saved)
		}),
	}
	targetFlags(cmd, &target, "edit a rule")
	return cmd
}

func (c *call) saySaved(target core.Target, verb string, before, after core.Rule) error {
	moved := ""
	if before.Tier != after.Tier {
		moved = fmt.Sprintf(", which its priority line moved from %s/", before.Tier)
	}
	fmt.Printf("%s %s%s\n", verb, disk.Display(after.MountPath()), moved)
	_, err := c.sayTroubles(target)
	return err
}
