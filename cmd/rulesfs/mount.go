package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	systemd "github.com/coreos/go-systemd/v22/daemon"
	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
)

func mountCommand() *cobra.Command {
	var foreground bool
	var options MountOptions
	cmd := &cobra.Command{
		Use:   "mount [DIR]",
		Short: "Mount the rules at DIR (default ~/rules)",
		Long: `Mount the rules at DIR (default ~/rules), and return once the mount serves.

  rendered.md        the global prompt, always current
  status.md          what fits, what does not, and why
  p0/ p1/ p2/ p3/    your rules, highest priority first; move a file to change it
  disabled/          kept, but not rendered
  here/              all of that for your working directory: what an agent there gets
  settings/          one file for each setting
  history/           earlier and deleted versions`,
		Example: `  rulesfs mount
  mv ~/rules/p2/tests.md ~/rules/p0/`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: directories,
		RunE: run(func(c *call, args []string) (err error) {
			if options.Dir, err = optional(args, ""); err != nil {
				return err
			}
			if foreground {
				options.Foreground = os.Stderr
			}
			return mountRules(c.rules, options, func(mounted Mounted) {
				if foreground {
					_, _ = systemd.SdNotify(false, systemd.SdNotifyReady)
				}
				c.welcome(mounted)
			})
		}),
	}
	cmd.Flags().BoolVarP(&foreground, "foreground", "f", false, "stay in the foreground and print the log; Ctrl-C unmounts")
	settingFlag(cmd, &options.Budget, "budget", "once mounted, store this many `BYTES` as the budget")
	return cmd
}

func (c *call) welcome(mounted Mounted) {
	dir := mounted.Dir
	if mounted.Budget != "" {
		say("Stored budget = %s", mounted.Budget)
	}
	fmt.Printf("Mounted %s at %s\n", disk.Display(c.rules.Dir()), disk.Display(dir))
	if mounted.FormerDir != "" {
		say("It was at %s before. The rendered.md there now links here.", disk.Display(mounted.FormerDir))
	}
	if mounted.FormerRules != "" {
		say("warning: agents that link to this place got the rules in %s before. They get these from now on, until those are mounted here again.", disk.Display(mounted.FormerRules))
	}
	for _, warning := range mounted.Warnings {
		say("warning: %s", warning)
	}
	status, _ := c.sayTroubles(core.Target{})
	if len(status.Rules) == 0 {
		say("There are no rules yet. Next:")
		say("  echo 'Never force-push.' > %s", disk.Shell(filepath.Join(dir, "p0", "git.md")))
	} else {
		say("%s, %d of %d bytes%s. Next:", message.Count(len(status.Rules), "rule"), status.Used, status.Budget, report.Within(status))
	}
	say("  %s", disk.Shell("cat", filepath.Join(dir, "here", mounts.Rendered)))
	agents := allAgents.Names()
	say("  %s   # or %s", c.rules.Command("connect", agents[0]), strings.Join(agents[1:], ", "))
}
