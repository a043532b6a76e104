package main

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/core/disk"
)

func serviceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "service", Short: "Mount at login, through a systemd user unit", Args: cobra.NoArgs,
		RunE: refuse("say install or uninstall"),
	}
	cmd.AddCommand(runWithDir(&cobra.Command{
		Use:   "install [DIR]",
		Short: "Mount at DIR (default: the last mountpoint, or ~/rules), now and at each login",
	}, (*call).installService), &cobra.Command{
		Use: "uninstall", Short: "Stop the service and remove it", Args: cobra.NoArgs,
		RunE: run(func(*call, []string) error {
			unit, err := daemon.LocateUnit()
			if err == nil {
				err = unit.Uninstall()
			}
			if errors.Is(err, fs.ErrNotExist) {
				say("The service is not installed.")
				return nil
			}
			if err == nil {
				fmt.Println("Removed", disk.Display(string(unit)))
			}
			return err
		}),
	})
	return cmd
}

func (c *call) installService(typed string) error {
	if runtime.GOOS != "linux" {
		return errors.New("the service needs systemd; add `rulesfs mount` to your login items")
	}
	binary, err := disk.Binary()
	if err != nil {
		return err
	}
	dir, mounted, err := c.rules.SettleMountpoint(typed)
	if err != nil {
		return err
	}
	unit, err := daemon.LocateUnit()
	if err == nil {
		err = unit.Install(c.rules, binary, dir)
	}
	if err != nil {
		return err
	}
	fmt.Printf("Installed %s, which mounts at %s\n", disk.Display(string(unit)), disk.Display(dir))
	if err := daemon.Systemctl("daemon-reload"); err != nil {
		say("It is enabled but not started, since no systemd user manager answers (%v). To mount now: %s",
			err, c.rules.Command("mount", dir))
		return nil
	}
	if mounted {
		say("The rules are mounted already, so the service takes over at your next login.")
		return nil
	}
	return daemon.Systemctl("start", daemon.UnitName)
}
