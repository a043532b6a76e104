package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// A failure is an error in doing what was asked. Any other error is wrong usage.
type failure struct{ error }

// A call is one run of one command.
type call struct{ rules *core.Rules }

// run adapts a command's body to cobra, and opens the rules for it.
// Any command may be the first after an upgrade, so each one refreshes the agents' files.
func run(body func(c *call, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		for i, arg := range args {
			args[i] = strings.TrimPrefix(arg, shield)
		}
		var stale error // fails the command, after it has said what it did
		rules, err := openStore(cmd)
		if err == nil {
			allAgents.Refresh(rules)
			rules.StaleCopy = func(err error) { stale = err }
			err = body(&call{rules}, args)
		}
		if err == nil {
			err = stale
		}
		if _, misused := errors.AsType[core.MisuseError](err); err == nil || misused {
			return err
		}
		return failure{err}
	}
}

func openStore(cmd *cobra.Command) (*core.Rules, error) {
	flag := cmd.Flag("rules")
	if flag.Changed && flag.Value.String() == "" {
		return nil, core.Misused("--rules is empty") // an unset variable must not fall back on the real rules
	}
	dir, err := disk.RulesDir(flag.Value.String())
	if err != nil {
		return nil, err
	}
	return core.Open(dir, core.Options{})
}

// say prints a message, as opposed to a result.
func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// sayTroubles follows a change with what is wrong or left out, so that no rule goes missing without a word.
// It returns the status of the prompt that an agent here receives.
func (c *call) sayTroubles(target core.Target) (core.Status, error) {
	outlook, err := c.rules.OutlookOf(target)
	if err != nil {
		return core.Status{}, err
	}
	report.Warnings(os.Stderr, outlook.Own, c.rules.Command)
	report.Overflow(os.Stderr, outlook.Received, c.rules.Command)
	switch unfit := len(report.OverBudget(outlook.Own)); {
	case unfit == 0:
	case outlook.LeftOutElsewhere():
		prompt, status := "The global prompt", []string{"status"}
		if target.Project != "" {
			prompt, status = "The prompt in projects/", append(status, "--project", target.Project)
		}
		say("%s, which ignores globs, lacks room for %s:  %s", prompt, message.Count(unfit, "rule"), c.rules.Command(status...))
	case c.rules.MayBeShorterInWorkspaces(outlook.Received): // or the user would raise the budget for nothing
		say("  That prompt ignores globs. In a repository an agent gets only the rules that apply:  %s DIR", c.rules.Command("list", "--for"))
	}
	return outlook.Received, nil
}

func (c *call) sayIfSessionIsNew(view core.Query) {
	if c.rules.SessionIsNew(view) {
		say("There is no session %s yet, so it adds no rules.", disk.Display(view.Session))
	}
}

func (c *call) sayHowToStart() {
	say("There are no rules in %s yet. To start:", disk.Display(c.rules.Dir()))
	say("  %s", c.rules.Command("add", "--priority", "p0", "Never force-push."))
	say("  %s", c.rules.Command("import", "--split")+" ~/.claude/CLAUDE.md")
}

// optional returns the one operand that a command may have, or fallback.
func optional(args []string, fallback string) (string, error) {
	if len(args) == 0 {
		return fallback, nil
	}
	if args[0] == "" {
		return "", core.Misused("the path is empty")
	}
	return args[0], nil
}
