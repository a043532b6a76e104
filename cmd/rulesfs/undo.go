package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

func undoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "undo",
		Short: "Take back the last change",
		Long: `Take back the last change that was made through the mount or by a command. Run it again
to go further back. One command, such as rm -rf or an import, is one change.
A file that was edited by other means since is left alone.`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			undone, err := c.rules.Undo()
			if errors.Is(err, ops.ErrNothingToUndo) {
				return err
			}
			for _, u := range undone {
				fmt.Printf("%s: %s\n", core.DisplayPath(u.Path), core.DisplayPath(u.Action))
			}
			_, _ = c.sayTroubles(ops.Target{}) // err has the cause, if the rules cannot be read
			return err
		}),
	}
}
