package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
)

const aboutNames = `A NAME is a rule's full name (python/django.md), its path in the mount (p3/go.md), or a
bare name or stem that only one rule has (django).`

// targetFlags say whose rules a command's names stand for.
func targetFlags(cmd *cobra.Command, target *core.Target, does string) {
	forFlag(cmd, target, does+" of the workspace that `DIR` is in")
	projectFlag(cmd, target, does+" of the trusted project that `DIR` is in")
	sessionFlag(cmd, target, does+" of session `ID`")
}

// orHere gives a view that names no place that of the working directory.
func orHere(view core.Query) core.Query {
	if view.Target == (core.Target{}) {
		view.For = "."
	}
	return view
}

// pointHere adds to the error of a name that the global rules lack, if the working directory's workspace has it.
func (c *call) pointHere(err error, target core.Target, names ...string) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return fmt.Errorf("%w%s", err, c.hereInstead(target, names...))
}

// hereInstead words how to reach a rule of the working directory's workspace that has one of the names, or returns "".
func (c *call) hereInstead(target core.Target, names ...string) string {
	if target != (core.Target{}) {
		return ""
	}
	for _, name := range names {
		if rule, missing := c.rules.Find(core.Target{For: "."}, name); missing == nil && rule.Scope != c.rules.Global() {
			flag := "--project"
			if rule.Scope.Root() != "" {
				flag = "--for"
			}
			return fmt.Sprintf("; for %s, add %s .", disk.Display(rule.MountPath()), flag)
		}
	}
	return ""
}
