package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

func undoCommand() *cobra.Command {
	var options store.UndoOptions
	cmd := &cobra.Command{
		Use:   "undo",
		Short: "Take back the last change",
		Long: `Take back the last change that was made through the mount, a command or the Rules page.
Run it again to go further back. One command, such as rm -rf or an import, is one change.
A file that was edited by other means since is left alone.`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			reversal, err := c.rules.Undo(options)
			switch {
			case err != nil:
				return err
			case options.Skip:
				say("Skipped the last change, and left every file as it is.")
				return nil
			case options.DryRun:
				say("Nothing is changed now. After `%s`:", c.rules.Command("undo"))
			}
			return c.sayUndone(reversal)
		}),
	}
	cmd.Flags().BoolVarP(&options.DryRun, "dry-run", "n", false, "only say what would be taken back")
	cmd.Flags().BoolVar(&options.Skip, "skip", false,
		"leave the last change as it is, so that the one before it is next")
	cmd.MarkFlagsMutuallyExclusive("dry-run", "skip")
	return cmd
}

// sayUndone returns an error for each file that is left as it is.
func (c *call) sayUndone(reversal core.Reversal) (err error) {
	for _, done := range reversal.Done {
		fmt.Printf("%s: %v\n", disk.Display(done.Path), done.Outcome)
	}
	for _, left := range reversal.Left {
		err = errors.Join(err, message.About.With(disk.Display(left.Path), left.Outcome))
	}
	if len(reversal.Done) == 0 && err != nil {
		return fmt.Errorf("%w\nNothing was taken back. To go on to the change before it:  %s",
			err, c.rules.Command("undo", "--skip"))
	}
	if overlooked := c.rules.Overlooked(core.Target{}, reversal); overlooked != nil {
		say("%v", overlooked)
	}
	_, _ = c.sayTroubles(core.Target{}) // the undo has succeeded, whether or not the rules can be read
	return err
}
