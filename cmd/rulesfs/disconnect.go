package main

import (
	"errors"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent"
)

func disconnectCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "disconnect AGENT | all",
		Short: "Put an agent's files back as they were",
		Long:  "Undo connect. The agent's own files get their old bytes back, and your rules stay in rulesfs.",
		Args:  agentOperand(1), ValidArgs: append(allAgents.Names(), everyAgent),
		RunE: run(func(c *call, args []string) (failures error) {
			for _, a := range chosenAgents(args[0], func() agent.Registry { return allAgents }) {
				outcome, err := agent.Locked(a, func() (agent.Outcome, error) { return a.Disconnect(c.rules) })
				if printOutcome(outcome); errors.Is(err, agent.ErrNotConnected) {
					say("%s is not connected.", a.Name())
				} else {
					failures = errors.Join(failures, err)
				}
			}
			return failures
		}),
	}
}
