package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	systemd "github.com/coreos/go-systemd/v22/daemon"
	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func mountCommand() *cobra.Command {
	var foreground bool
	var budget string
	cmd := &cobra.Command{
		Use:   "mount [DIR]",
		Short: "Mount the rules at DIR (default ~/rules)",
		Long: `Mount the rules at DIR (default ~/rules), and return once the mount serves.

  rendered.md        the prompt, always current
  status.md          what fits, what does not, and why
  p0/ p1/ p2/ p3/    your rules, highest priority first; move a file to change it
  disabled/          kept, but not rendered
  settings/          one file for each setting
  history/           earlier and deleted versions`,
		Example: `  rulesfs mount
  mv ~/rules/p2/tests.md ~/rules/p0/`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: directories,
		RunE: run(func(c *call, args []string) error {
			dir, err := mountDir(c.store, args, paths.DefaultMountpoint)
			if err != nil {
				return err
			}
			if err := mountpoint.CheckFUSE(); err != nil {
				return fmt.Errorf("cannot mount: %w. %s", err, mountpoint.WithoutFUSE)
			}
			if budget != "" {
				if err := errors.Join(c.set("budget", budget, os.Stderr), mountpoint.RefreshExposed(c.store)); err != nil {
					return err
				}
			}
			former, other := c.store.Mountpoint(), c.store.OtherRulesAt(dir)
			if foreground {
				return daemon.Serve(c.store, dir, os.Stderr, func() {
					_, _ = systemd.SdNotify(false, systemd.SdNotifyReady)
					c.welcome(dir, former, other)
				})
			}
			if err := daemon.Start(c.store, dir); err != nil {
				return err
			}
			c.welcome(dir, former, other)
			return nil
		}),
	}
	cmd.Flags().BoolVarP(&foreground, "foreground", "f", false, "stay in the foreground and print the log; Ctrl-C unmounts")
	settingFlag(cmd, &budget, "budget", "first store this many `BYTES` as the budget")
	return cmd
}

func mountDir(store *core.Store, args []string, fallback string) (string, error) {
	typed, err := optional(args, fallback)
	if err != nil {
		return "", err
	}
	return mountpoint.Choose(store, typed)
}

func (c *call) welcome(dir, formerDir, formerRules string) {
	fmt.Printf("Mounted %s at %s\n", core.DisplayPath(c.store.Dir()), core.DisplayPath(dir))
	if formerDir != "" && formerDir != dir {
		say("It was at %s before. The rendered.md there now links here.", core.DisplayPath(formerDir))
	}
	if formerRules != "" {
		say("warning: agents that link to this place got the rules in %s before. They get these from now on, until those are mounted here again.", core.DisplayPath(formerRules))
	}
	status, _ := c.sayTroubles(c.store.Global(), core.View{})
	if len(status.Rules) == 0 {
		say("There are no rules yet. Next:")
		say("  echo 'Never force-push.' > %s", paths.Shell(filepath.Join(dir, "p0", "git.md")))
	} else {
		say("%s, %d of %d bytes. Next:", report.Count(len(status.Rules), "rule"), status.Used, status.Budget)
	}
	say("  %s", paths.Shell("cat", filepath.Join(dir, mountpoint.Rendered)))
	say("  %s   # or claude, codex, gemini, opencode", c.command("connect", "dsh"))
}
