package main

import (
	"errors"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent"
)

func disconnectCommand() *cobra.Command {
	return agentCommand(&cobra.Command{
		Use:   "disconnect AGENT",
		Short: "Put an agent's files back as they were",
		Long:  "Undo connect. The agent's own files get their old bytes back, and your rules stay in rulesfs.",
	}, func(c *call, a agent.Agent) error {
		outcome, err := a.Disconnect(c.rules.Store())
		if errors.Is(err, agent.ErrNotConnected) {
			say("%s is not connected.", a.Name())
			return nil
		}
		printOutcome(outcome)
		return err
	})
}
