package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/paths"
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
	_ = cmd.RegisterFlagCompletionFunc(name, oneOf(settingValues[name]...))
}

func priorityFlag(cmd *cobra.Command, tier *core.Folder, usage string) {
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

// scopeFlags say which rules a command means.
type scopeFlags struct{ project, session string }

func (f *scopeFlags) addProject(cmd *cobra.Command, usage string) {
	cmd.Flags().Var(checked{&f.project, notEmpty}, "project", usage)
	_ = cmd.MarkFlagDirname("project")
}

func (f *scopeFlags) addSession(cmd *cobra.Command, usage string) {
	cmd.Flags().Var(checked{&f.session, notEmpty}, "session", usage)
	_ = cmd.RegisterFlagCompletionFunc("session", fromStore(func(store *core.Store) []string { return store.Sessions() }))
}

func (f *scopeFlags) projectDir() (string, error) {
	if f.project == "" {
		return "", nil
	}
	dir, err := paths.Expand(f.project)
	if info, missing := os.Stat(dir); err == nil && (missing != nil || !info.IsDir()) {
		err = fmt.Errorf("%s is not a directory", core.DisplayPath(dir))
	}
	return dir, err
}

// target returns the one scope that a change goes to.
func (f *scopeFlags) target(store *core.Store) (*core.Scope, error) {
	dir, err := f.projectDir()
	switch {
	case err != nil:
		return nil, err
	case f.session != "" && dir != "":
		return nil, misuse{errors.New("a rule belongs to one scope: give --project or --session, not both")}
	case f.session != "":
		return store.Session(f.session)
	case dir != "":
		return store.ProjectScope(dir)
	}
	return store.Global(), nil
}

// viewFlags say which prompt a command looks at.
type viewFlags struct {
	scopeFlags
	view core.View
}

func (f *viewFlags) add(cmd *cobra.Command) {
	settingFlag(cmd, &f.view.Budget, "budget", "use this many `BYTES`, such as 16k, and not the setting")
	settingFlag(cmd, &f.view.Overflow, "overflow", "use this `MODE` and not the setting: truncate, drop or summarize")
	f.addProject(cmd, "include the rules of the project that `DIR` is in")
	f.addSession(cmd, "include the rules of session `ID`, and of its project")
}

func (f *viewFlags) resolve(store *core.Store) (scope *core.Scope, view core.View, err error) {
	scope, view = store.Global(), f.view
	if view.WorkDir, err = f.projectDir(); err != nil || f.session == "" {
		return scope, view, err
	}
	if scope, err = store.Session(f.session); err == nil && !scope.Exists() {
		say("There is no session %s yet, so it adds no rules.", core.DisplayPath(f.session))
	}
	return scope, view, err
}
