package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/doctor"
	"rulesfs/cmd/rulesfs/internal/dsh"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func connectCommand() *cobra.Command {
	var mount string
	cmd := agentCommand(&cobra.Command{
		Use:   "connect AGENT",
		Short: "Give the rules to dsh, claude, codex, gemini or opencode",
		Long: `For dsh, install a plugin that puts the rules in the system prompt at every step.

For claude, codex, gemini and opencode, link the agent's global file to rendered.md.
What that file held is imported into p2, and the file is kept until you disconnect.`,
		RunE: change(func(c *call, args []string) error {
			connect := c.connectPlugin
			if args[0] != "dsh" {
				connect = func(mount string) error { return c.connectLink(args[0], mount) }
			}
			if err := connect(mount); err != nil {
				return err
			}
			status, err := c.sayTroubles(c.store.Global(), core.View{})
			doctor.Print(os.Stderr, doctor.Caveats(c.store, args[0]), report.StyleOf(os.Stderr))
			if err == nil && len(status.Rules) == 0 {
				c.sayHowToStart()
			}
			return err
		}),
	})
	cmd.Flags().Var(checked{&mount, notEmpty}, "mount", "the `DIR` where the rules are or will be mounted (default: the last one, or ~/rules)")
	_ = cmd.MarkFlagDirname("mount")
	return cmd
}

// agentCommand gives a command its one operand.
func agentCommand(cmd *cobra.Command) *cobra.Command {
	cmd.ValidArgs = []string{"dsh"}
	for _, a := range agent.All {
		cmd.ValidArgs = append(cmd.ValidArgs, a.Name)
	}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 || !slices.Contains(cmd.ValidArgs, args[0]) {
			return fmt.Errorf("name one agent: %s", strings.Join(cmd.ValidArgs, ", "))
		}
		return nil
	}
	return cmd
}

func (c *call) connectPlugin(mount string) error {
	binary, err := paths.Binary()
	if err != nil {
		return err
	}
	home, err := dsh.FindHome()
	if err == nil && mount != "" {
		_, _, err = mountpoint.Settle(c.store, mount)
	}
	if err == nil {
		err = home.Connect(c.store, binary)
	}
	if err == nil {
		fmt.Printf("Connected dsh, through a row in %s. It takes effect when DSH next starts.\n", core.DisplayPath(home.Patch()))
	}
	return err
}

func (c *call) connectLink(name, mount string) error {
	link, err := agent.Locate(c.store, name)
	if err == nil {
		err = mountpoint.CheckNotARule(c.store, link.Path)
	}
	if err != nil {
		return err
	}
	dir, mounted, err := mountpoint.Settle(c.store, mount)
	if err != nil {
		return err
	}
	if link.HoldsText() {
		if _, err := c.importInto(c.store.Global(), []string{link.Path}, core.ImportOptions{Tier: "p2"}); err != nil {
			return fmt.Errorf("%s stays as it is, and %s is not connected: %w", core.DisplayPath(link.Path), name, err)
		}
	}
	rendered := filepath.Join(dir, mountpoint.Rendered)
	backup, err := link.Connect(rendered)
	if err != nil {
		return err
	}
	fmt.Printf("Connected %s: %s -> %s\n", name, core.DisplayPath(link.Path), core.DisplayPath(rendered))
	if backup != "" {
		say("The file that was there is kept as %s.", core.DisplayPath(backup))
	}
	if !mounted {
		say("That is a plain copy until you run `%s`.", c.command("mount", dir))
	}
	return nil
}
