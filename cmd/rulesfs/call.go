package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

// A failure is an error in doing what was asked. Any other error is wrong usage.
type failure struct{ error }

// A misuse is wrong usage that shows only once a command runs.
type misuse struct{ error }

// A call is one run of one command.
type call struct {
	store *core.Store
	step  core.Step // one command is one step to undo
}

// run adapts a command's body to cobra, and opens the rules for it.
func run(body func(c *call, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		for i, arg := range args {
			args[i] = strings.TrimPrefix(arg, shield)
		}
		store, err := openStore(cmd)
		if err == nil {
			err = body(&call{store: store}, args)
		}
		if _, misused := errors.AsType[misuse](err); err == nil || misused {
			return err
		}
		return failure{err}
	}
}

// change is run for a command that changes rules, and so must keep the copy beneath the mountpoint current.
func change(body func(c *call, args []string) error) func(*cobra.Command, []string) error {
	return run(func(c *call, args []string) error {
		err := body(c, args)
		if refreshErr := mountpoint.RefreshExposed(c.store); err == nil {
			return refreshErr
		}
		return err
	})
}

func openStore(cmd *cobra.Command) (*core.Store, error) {
	flag := cmd.Flag("rules")
	if flag.Changed && flag.Value.String() == "" {
		return nil, misuse{errors.New("--rules is empty")} // an unset variable must not fall back on the real rules
	}
	dir, err := paths.RulesDir(flag.Value.String())
	if err != nil {
		return nil, err
	}
	return core.Open(dir, core.Options{})
}

// say prints a message, as opposed to a result.
func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// command returns a rulesfs command for the user to paste.
func (c *call) command(args ...string) string { return paths.Command(c.store.Dir(), args...) }

// sayTroubles follows a command with what is wrong or left out, so that no rule goes missing without a word.
func (c *call) sayTroubles(scope *core.Scope, view core.View) (core.Status, error) {
	status, err := scope.Status(view)
	if err == nil {
		report.Troubles(os.Stderr, status, c.command)
	}
	return status, err
}

func (c *call) sayHowToStart() {
	say("There are no rules in %s yet. To start:", core.DisplayPath(c.store.Dir()))
	say("  %s", c.command("add", "--priority", "p0", "Never force-push."))
	say("  %s", c.command("import", "--split", "AGENTS.md"))
}

// optional returns the one operand that a command may have, or fallback.
func optional(args []string, fallback string) (string, error) {
	if len(args) == 0 {
		return fallback, nil
	}
	if args[0] == "" {
		return "", misuse{errors.New("the path is empty")}
	}
	return args[0], nil
}
