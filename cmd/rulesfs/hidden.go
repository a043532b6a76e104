package main

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/agent"
	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/core"
)

// hiddenCommands are how rulesfs's own processes and its plugins call it.
func hiddenCommands() []*cobra.Command {
	commands := []*cobra.Command{
		childCommand(daemon.ServeCommand, daemon.ServeAsChild),
		childCommand(daemon.WatchdogCommand, daemon.Watch),
	}
	for _, a := range allAgents {
		for _, endpoint := range a.Endpoints() {
			commands = append(commands, &cobra.Command{
				Use: endpoint.Name, Hidden: true, Args: cobra.NoArgs, RunE: answerWith(endpoint.Answer),
			})
		}
	}
	return commands
}

// childCommand takes its paths as they are, since its parent has expanded them.
func childCommand(name string, body func(*core.Rules, string) error) *cobra.Command {
	return &cobra.Command{
		Use: name + " RULES MOUNTPOINT", Hidden: true, Args: cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			rules, err := core.Open(args[0], core.Options{})
			if err == nil {
				err = body(rules, args[1])
			}
			return asFailure(err)
		},
	}
}

// answerWith runs a command that answers an agent.
func answerWith(answer func(*core.Rules, io.Reader, io.Writer) error) func(*cobra.Command, []string) error {
	return run(func(c *call, _ []string) error {
		err := answer(c.rules, os.Stdin, os.Stdout)
		if _, harmless := errors.AsType[agent.WarningError](err); harmless {
			say("rulesfs: %v", err)
			return nil
		}
		return err
	})
}
