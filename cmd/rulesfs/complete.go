package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/core"
)

var tiers = []string{"p0", "p1", "p2", "p3"}

func settingValues(name string) []string {
	for _, setting := range core.Settings() {
		if setting.Name == name {
			return setting.Examples
		}
	}
	return nil
}

func oneOf(words ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		unfit := func(word string) bool { return !strings.HasPrefix(word, typed) || strings.ContainsAny(word, "\t\n") }
		return slices.DeleteFunc(slices.Clone(words), unfit), cobra.ShellCompDirectiveNoFileComp
	}
}

func fromStore(words func(*core.Rules) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		rules, err := openStore(cmd)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return oneOf(words(rules)...)(cmd, args, typed)
	}
}

func fromRules(words func(rules *core.Rules, given []string) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return fromStore(func(rules *core.Rules) []string { return words(rules, args) })(cmd, args, typed)
	}
}

func oneRule(target *core.Target) cobra.CompletionFunc {
	return fromRules(func(rules *core.Rules, given []string) (names []string) {
		if len(given) == 0 {
			names, _ = rules.Names(*target, false)
		}
		return names
	})
}

// rulesAndFolders offers the words of then too, once there is a name.
func rulesAndFolders(target *core.Target, then ...string) cobra.CompletionFunc {
	return fromRules(func(rules *core.Rules, given []string) []string {
		names, _ := rules.Names(*target, true)
		if len(given) > 0 {
			names = slices.Concat(then, names)
		}
		return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(given, name) })
	})
}

func directories(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}
