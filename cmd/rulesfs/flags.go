package main

import (
	"errors"

	"github.com/spf13/cobra"

	"rulesfs/core"
)

// A checked is a flag whose bad values are refused as wrong usage.
type checked struct {
	value *string
	check func(string) error
}

func (f checked) String() string { return *f.value }
func (f checked) Type() string   { return "string" }

func (f checked) Set(value string) error {
	*f.value = value
	return f.check(value)
}

func settingFlag(cmd *cobra.Command, value *string, name, usage string) {
	cmd.Flags().Var(checked{value, func(v string) error { return core.CheckSetting(name, v) }}, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, oneOf(settingValues(name)...))
}

func priorityFlag(cmd *cobra.Command, tier *core.Tier, usage string) {
	cmd.Flags().VarP(checked{(*string)(tier), func(word string) (err error) {
		*tier, err = core.ParseTier(word)
		return err
	}}, "priority", "p", usage)
	_ = cmd.RegisterFlagCompletionFunc("priority", oneOf(tiers...))
}

func notEmpty(value string) error {
	if value == "" {
		return errors.New("it is empty")
	}
	return nil
}

func projectFlag(cmd *cobra.Command, target *core.Target, usage string) {
	cmd.Flags().Var(checked{&target.Project, notEmpty}, "project", usage)
	_ = cmd.MarkFlagDirname("project")
}

func forFlag(cmd *cobra.Command, target *core.Target, usage string) {
	cmd.Flags().Var(checked{&target.For, notEmpty}, "for", usage)
	_ = cmd.MarkFlagDirname("for")
}

func sessionFlag(cmd *cobra.Command, target *core.Target, usage string) {
	cmd.Flags().Var(checked{&target.Session, notEmpty}, "session", usage)
	_ = cmd.RegisterFlagCompletionFunc("session", fromStore((*core.Rules).Sessions))
}

// viewFlags say which prompt a command looks at.
func viewFlags(cmd *cobra.Command, view *core.Query) {
	settingFlag(cmd, &view.Budget, "budget", "use this many `BYTES`, such as 16k, and not the setting")
	settingFlag(cmd, &view.Overflow, "overflow", "use this `MODE` and not the setting: truncate, drop or summarize")
	forFlag(cmd, &view.Target, "take the prompt that an agent gets in `DIR`")
	projectFlag(cmd, &view.Target, "include the rules of the project that `DIR` is in")
	sessionFlag(cmd, &view.Target, "include the rules of session `ID`, and of its project")
}
