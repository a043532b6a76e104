package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/core"
)

func addCommand() *cobra.Command {
	var flags scopeFlags
	var tier core.Folder
	cmd := &cobra.Command{
		Use:   "add TEXT",
		Short: "Add a rule",
		Long:  "Store TEXT as a new, numbered rule. With -, read a rule file from stdin, header and all.",
		Example: `  rulesfs add --priority p0 'Never force-push.'
  rulesfs add --project . '提交信息用中文。'`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: change(func(c *call, args []string) error {
			scope, err := flags.target(c.store)
			if err != nil {
				return err
			}
			add, text := scope.Add, strings.Join(args, " ")
			if text == "-" {
				data, err := io.ReadAll(io.LimitReader(os.Stdin, core.MaxFileSize+1))
				if err != nil {
					return err
				}
				add, text = scope.AddFile, string(data)
			}
			added, err := add(&c.step, tier, text)
			if err != nil {
				return err
			}
			fmt.Println(core.DisplayPath(added.MountPath()))
			_, err = c.sayTroubles(scope, core.View{})
			return err
		}),
	}
	priorityFlag(cmd, &tier, "its `TIER`, p0 (highest) to p3 (default p2)")
	flags.addProject(cmd, "add it to the trusted project that `DIR` is in")
	flags.addSession(cmd, "add it to session `ID`")
	return cmd
}
