package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

// A failure is an error in doing what was asked. Any other error is wrong usage.
type failure struct{ error }

// A call is one run of one command.
type call struct{ rules *ops.Rules }

// run adapts a command's body to cobra, and opens the rules for it.
func run(body func(c *call, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		for i, arg := range args {
			args[i] = strings.TrimPrefix(arg, shield)
		}
		var stale error // fails the command, after it has said what it did
		store, err := openStore(cmd)
		if err == nil {
			err = body(&call{ops.New(store, func(err error) { stale = err })}, args)
		}
		if err == nil {
			err = stale
		}
		if _, misused := errors.AsType[ops.MisuseError](err); err == nil || misused {
			return err
		}
		return failure{err}
	}
}

func openStore(cmd *cobra.Command) (*core.Store, error) {
	flag := cmd.Flag("rules")
	if flag.Changed && flag.Value.String() == "" {
		return nil, ops.Misused("--rules is empty") // an unset variable must not fall back on the real rules
	}
	dir, err := paths.RulesDir(flag.Value.String())
	if err != nil {
		return nil, err
	}
	return core.Open(dir, core.Options{})
}

// say prints a message, as opposed to a result.
func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// sayTroubles follows a change with what is wrong or left out, so that no rule goes missing without a word.
func (c *call) sayTroubles(target ops.Target) (core.Status, error) {
	status, err := c.rules.StatusOf(target)
	if err != nil {
		return status, err
	}
	report.Troubles(os.Stderr, status, c.rules.Command)
	if unfit := len(report.OverBudget(status)); unfit > 0 && target == (ops.Target{}) {
		c.sayIfMoreFitsHere(unfit)
	}
	return status, nil
}

// sayIfMoreFitsHere keeps a user from raising the budget for rules that do not apply where they work.
func (c *call) sayIfMoreFitsHere(unfitGlobally int) {
	here, err := c.rules.Status(orHere(ops.View{}))
	if unfit := len(report.OverBudget(here)); err == nil && unfit < unfitGlobally {
		say("  That is the global prompt. This directory's has only the rules that apply here, and leaves out %d:  %s", unfit, c.rules.Command("list"))
	}
}

func (c *call) sayIfSessionIsNew(view ops.View) {
	if c.rules.SessionIsNew(view) {
		say("There is no session %s yet, so it adds no rules.", core.DisplayPath(view.Session))
	}
}

func (c *call) sayHowToStart() {
	say("There are no rules in %s yet. To start:", core.DisplayPath(c.rules.Store().Dir()))
	say("  %s", c.rules.Command("add", "--priority", "p0", "Never force-push."))
	say("  %s", c.rules.Command("import", "--split")+" ~/.claude/CLAUDE.md")
}

// optional returns the one operand that a command may have, or fallback.
func optional(args []string, fallback string) (string, error) {
	if len(args) == 0 {
		return fallback, nil
	}
	if args[0] == "" {
		return "", ops.Misused("the path is empty")
	}
	return args[0], nil
}
