package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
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
		RunE: change(func(c *call, _ []string) error {
			// A read waits for a save or a removal that is just ending, so that it counts as the last change.
			_, _ = mountpoint.Read(c.store, mountpoint.Rendered)
			undone, err := c.store.Undo()
			if err == nil && len(undone) == 0 {
				return errors.New("there is nothing to undo")
			}
			for _, u := range undone {
				if u.Err != nil {
					err = errors.Join(err, fmt.Errorf("%s: %w", core.DisplayPath(u.Path), u.Err))
				} else {
					fmt.Printf("%s: %s\n", core.DisplayPath(u.Path), core.DisplayPath(u.Action))
				}
			}
			_, _ = c.sayTroubles(c.store.Global(), core.View{}) // err has the cause, if the rules cannot be read
			return err
		}),
	}
}
