package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/dsh"
	"rulesfs/core"
)

// hiddenCommands are how rulesfs's own processes and its plugin call it.
func hiddenCommands() []*cobra.Command {
	return []*cobra.Command{
		childCommand(daemon.ServeCommand, daemon.ServeAsChild),
		childCommand(daemon.WatchdogCommand, daemon.Watch),
		pluginCommand("dsh-step", dsh.StepFor),
		pluginCommand("dsh-command", dsh.Command),
	}
}

// childCommand takes its paths as they are, since its parent has expanded them.
func childCommand(name string, body func(*core.Store, string) error) *cobra.Command {
	return &cobra.Command{
		Use: name + " RULES MOUNTPOINT", Hidden: true, Args: cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			store, err := core.Open(args[0], core.Options{})
			if err == nil {
				err = body(store, args[1])
			}
			if err != nil {
				return failure{err}
			}
			return nil
		},
	}
}

// pluginCommand reads a request in JSON, and answers with one line of it.
func pluginCommand[Answer any](name string, answer func(*core.Store, dsh.Request) Answer) *cobra.Command {
	return &cobra.Command{
		Use: name, Hidden: true, Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			var request dsh.Request
			if err := json.NewDecoder(os.Stdin).Decode(&request); err != nil {
				return fmt.Errorf("the request is not JSON: %w", err)
			}
			return json.NewEncoder(os.Stdout).Encode(answer(c.store, request))
		}),
	}
}
