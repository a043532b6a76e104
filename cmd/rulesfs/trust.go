package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func trustCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "trust [DIR]",
		Short: "Use a project's own rules",
		Long: `Use the rules in .dsh/rules of the project that DIR (default .) is in, now and as they
change. If there is no such folder, make it. A cloned repository is someone else's
text, so read its rules first.`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: directories,
		RunE: run(func(c *call, args []string) error {
			p, err := actOnProject(args, c.store.Trust)
			if err != nil {
				return err
			}
			scope, err := c.store.ProjectScope(p.Root)
			if err != nil {
				return err
			}
			rules := 0
			for _, tier := range tiers {
				rules += len(scope.List(core.Folder(tier)))
			}
			fmt.Printf("Trusted %s, with %s. In the mount it is %s/\n", core.DisplayPath(p.Root), report.Count(rules, "rule"), core.DisplayPath(scope.MountPath()))
			_, err = c.sayTroubles(scope, core.View{})
			return err
		}),
	}
}

func untrustCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "untrust [DIR]",
		Short:             "Stop using a project's rules",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: directories,
		RunE: run(func(c *call, args []string) error {
			p, err := actOnProject(args, c.store.Untrust)
			if err == nil {
				fmt.Printf("No longer trusted: %s. Its files stay as they are.\n", core.DisplayPath(p.Root))
			}
			return err
		}),
	}
}

func actOnProject(args []string, act func(dir string) (core.Project, error)) (core.Project, error) {
	dir, err := optional(args, ".")
	if err == nil {
		dir, err = paths.Expand(dir)
	}
	if err != nil {
		return core.Project{}, err
	}
	return act(dir)
}
