package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	systemd "github.com/coreos/go-systemd/v22/daemon"
	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
)

func mountCommand() *cobra.Command {
	var foreground bool
	var budget string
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
	}
	cmd.Flags().BoolVarP(&foreground, "foreground", "f", false,
		"stay in the foreground and print the log; Ctrl-C unmounts")
	settingFlag(cmd, &budget, "budget", "once mounted, store this many `BYTES` as the budget")
	return runWithDir(cmd, func(c *call, typed string) error { return c.mount(typed, budget, foreground) })
}

// mount returns once the mount serves or, in the foreground, once it is unmounted.
func (c *call) mount(typed, budget string, foreground bool) error {
	dir, err := c.rules.ChooseMountpoint(cmp.Or(typed, disk.DefaultMountpoint))
	if err != nil {
		return err
	}
	if err := mounts.CheckFUSE(); err != nil {
		return fmt.Errorf("cannot mount: %w. %s", err, mounts.WithoutFUSE)
	}
	formerDir, formerRules := c.rules.Mountpoint(), c.rules.OtherRulesAt(dir)
	if foreground {
		return daemon.Serve(c.rules, dir, os.Stderr, func(warnings []string) {
			if err := c.storeBudget(budget); err != nil {
				warnings = append(warnings, err.Error())
			}
			_, _ = systemd.SdNotify(false, systemd.SdNotifyReady)
			c.sayMounted(dir, formerDir, formerRules, warnings)
		})
	}
	warnings, err := daemon.Start(c.rules, dir)
	if err != nil {
		return err
	}
	err = c.storeBudget(budget)
	c.sayMounted(dir, formerDir, formerRules, warnings)
	return err
}

func (c *call) storeBudget(budget string) error {
	if budget == "" {
		return nil
	}
	if err := c.rules.Set(nil, "budget", budget); err != nil {
		return fmt.Errorf("the rules are mounted, but the budget is not stored: %w", err)
	}
	stored, _ := c.rules.Setting("budget")
	say("Stored budget = %s", stored)
	return nil
}

func (c *call) sayMounted(dir, formerDir, formerRules string, warnings []string) {
	fmt.Printf("Mounted %s at %s\n", disk.Display(c.rules.Dir()), disk.Display(dir))
	if formerDir != "" && formerDir != dir {
		say("It was at %s before. The rendered.md there now links here.", disk.Display(formerDir))
	}
	if formerRules != "" {
		say("warning: agents that link to this place got the rules in %s before. "+
			"They get these from now on, until those are mounted here again.", disk.Display(formerRules))
	}
	for _, warning := range warnings {
		say("warning: %s", warning)
	}
	status, _ := c.sayTroubles(core.Target{})
	if len(status.Rules) == 0 {
		say("There are no rules yet. Next:")
		say("  echo 'Never force-push.' > %s", disk.Shell(filepath.Join(dir, "p0", "git.md")))
	} else {
		say("%s, %d of %d bytes%s. Next:", message.Rules(len(status.Rules)), status.Used, status.Budget,
			report.Within(status))
	}
	say("  %s", disk.Shell("cat", filepath.Join(dir, "here", mounts.Rendered)))
	agents := allAgents.Names()
	say("  %s   # or %s", c.rules.Command("connect", agents[0]), strings.Join(agents[1:], ", "))
}

func unmountCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "unmount [DIR]",
		Short: "Unmount the rules",
		Long: `Unmount DIR (default: where these rules are mounted), even if it is busy.
A plain copy of rendered.md stays in its place, so agents keep their rules.`,
	}
	onlyDead := cmd.Flags().Bool("dead", false, "only clear a mount whose daemon has died")
	return runWithDir(cmd, func(c *call, typed string) error {
		if *onlyDead {
			return c.rules.UnmountDead(typed)
		}
		dir, err := c.rules.ChooseMountpoint(typed)
		if err == nil {
			err = daemon.Stop(c.rules, dir)
		}
		if err == nil {
			fmt.Println("Unmounted", disk.Display(dir))
		}
		return err
	})
}
