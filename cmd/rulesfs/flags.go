package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/core"
)

const aboutNames = `A NAME is a rule's full name (python/django.md), its path in the mount (p3/go.md), or a
bare name or stem that only one rule has (django).`

var tiers = []string{"p0", "p1", "p2", "p3"}

// nonEmpty sets a flag's value. It refuses "", which is most often an unset variable.
func nonEmpty(value *string) func(string) error {
	return func(text string) error {
		if text == "" {
			return errors.New("it is empty")
		}
		*value = text
		return nil
	}
}

func addFlag(cmd *cobra.Command, name, usage string, set func(string) error, complete cobra.CompletionFunc) {
	cmd.Flags().Func(name, usage, set)
	_ = cmd.RegisterFlagCompletionFunc(name, complete)
}

func settingFlag(cmd *cobra.Command, value *string, name, usage string) {
	addFlag(cmd, name, usage, func(text string) error {
		*value = text
		return core.CheckSetting(name, text)
	}, fromRules(func(*core.Rules, []string) []string { return settingValues(name) }))
}

func priorityFlag(cmd *cobra.Command, tier *core.Tier, usage string) {
	cmd.Flags().FuncP("priority", "p", usage, func(word string) (err error) {
		*tier, err = core.ParseTier(word)
		return err
	})
	_ = cmd.RegisterFlagCompletionFunc("priority", oneOf(tiers...))
}

func projectFlag(cmd *cobra.Command, target *core.Target, usage string) {
	addFlag(cmd, "project", usage, nonEmpty(&target.Project), directories)
}

func forFlag(cmd *cobra.Command, target *core.Target, usage string) {
	addFlag(cmd, "for", usage, nonEmpty(&target.For), directories)
}

func sessionFlag(cmd *cobra.Command, target *core.Target, usage string) {
	sessions := func(rules *core.Rules, _ []string) []string { return rules.Sessions() }
	addFlag(cmd, "session", usage, nonEmpty(&target.Session), fromRules(sessions))
}

// targetFlags say whose rules a command's names stand for.
func targetFlags(cmd *cobra.Command, target *core.Target, does string) {
	forFlag(cmd, target, does+" of the workspace that `DIR` is in")
	projectFlag(cmd, target, does+" of the trusted project that `DIR` is in")
	sessionFlag(cmd, target, does+" of session `ID`")
}

// viewFlags say which prompt a command looks at.
func viewFlags(cmd *cobra.Command, view *core.Query) {
	settingFlag(cmd, &view.Budget, "budget", "use this many `BYTES`, such as 16k, and not the setting")
	settingFlag(cmd, &view.Overflow, "overflow", "use this `MODE` and not the setting: truncate, drop or summarize")
	forFlag(cmd, &view.Target, "take the prompt that an agent gets in `DIR`")
	projectFlag(cmd, &view.Target, "include the rules of the project that `DIR` is in")
	sessionFlag(cmd, &view.Target, "include the rules of session `ID`, and of its project")
}

// orHere gives a view that names no place that of the working directory.
func orHere(view core.Query) core.Query {
	if view.Target == (core.Target{}) {
		view.For = "."
	}
	return view
}

var directories = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)

// oneOf completes to one of some words.
func oneOf(words ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		unfit := func(word string) bool { return !strings.HasPrefix(word, typed) || strings.ContainsAny(word, "\t\n") }
		return slices.DeleteFunc(slices.Clone(words), unfit), cobra.ShellCompDirectiveNoFileComp
	}
}

// fromRules completes to words that depend on the rules, and on the operands given so far.
func fromRules(words func(rules *core.Rules, given []string) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, given []string, typed string) ([]string, cobra.ShellCompDirective) {
		rules, err := openRules(cmd)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return oneOf(words(rules, given)...)(cmd, given, typed)
	}
}

// rulesAndFolders completes to a name, or once there is one, to the words of then too.
func rulesAndFolders(target *core.Target, then ...string) cobra.CompletionFunc {
	return fromRules(func(rules *core.Rules, given []string) []string {
		names, _ := rules.Names(*target, true)
		if len(given) > 0 {
			names = slices.Concat(then, names)
		}
		return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(given, name) })
	})
}
