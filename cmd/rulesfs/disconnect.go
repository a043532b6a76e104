package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/dsh"
	"rulesfs/core"
)

func disconnectCommand() *cobra.Command {
	return agentCommand(&cobra.Command{
		Use:   "disconnect AGENT",
		Short: "Put an agent's files back as they were",
		Long:  "Undo connect. The agent's own files get their old bytes back, and your rules stay in rulesfs.",
		RunE: run(func(c *call, args []string) error {
			done, err := disconnect(c.store, args[0])
			if errors.Is(err, agent.ErrNotConnected) {
				say("%s is not connected.", args[0])
				return nil
			}
			if err == nil {
				fmt.Printf("Disconnected %s: %s.\n", args[0], done)
			}
			return err
		}),
	})
}

func disconnect(store *core.Store, name string) (done string, err error) {
	if name == "dsh" {
		home, err := dsh.FindHome()
		if err != nil {
			return "", err
		}
		return "the plugin and its row are gone", home.Disconnect()
	}
	link, err := agent.Locate(store, name)
	if err != nil {
		return "", err
	}
	restored, err := link.Disconnect()
	if !restored {
		return "the link " + core.DisplayPath(link.Path) + " is gone", err
	}
	for _, older := range link.Backups() {
		say("A still older file is kept as %s.", core.DisplayPath(older))
	}
	return core.DisplayPath(link.Path) + " is back as it was", err
}
