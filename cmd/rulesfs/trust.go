package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

func trustCommand() *cobra.Command {
	return runWithDir(&cobra.Command{
		Use:   "trust [DIR]",
		Short: "Use a project's own rules",
		Long: `Use the rules in .dsh/rules of the project that DIR (default .) is in, now and as they
change. If there is no such folder, make it. A cloned repository is someone else's
text, so read its rules first.`,
	}, func(c *call, dir string) error {
		p, err := c.rules.Trust(cmp.Or(dir, "."))
		if err != nil {
			return err
		}
		fmt.Printf("Trusted %s, with %s. In the mount it is %s/\n",
			disk.Display(p.Root), message.Rules(p.Rules), disk.Display(p.MountPath))
		if p.Repository != "" {
			say("That is only a part of the repository %s. For rules that hold in all of it:  %s",
				disk.Display(p.Repository), c.rules.Command("trust", p.Repository))
		}
		_, err = c.sayTroubles(core.Target{Project: p.Root})
		return err
	})
}

func untrustCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "untrust [DIR]", Short: "Stop using a project's rules"}
	return runWithDir(cmd, func(c *call, dir string) error {
		p, err := c.rules.Untrust(cmp.Or(dir, "."))
		if err == nil {
			fmt.Printf("No longer trusted: %s. Its files stay as they are.\n", disk.Display(p.Root))
		}
		return err
	})
}
