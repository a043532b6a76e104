package main

import (
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

func addCommand() *cobra.Command {
	var target core.Target
	var tier core.Tier
	var globs, uses string
	guards := map[string][]string{}
	cmd := &cobra.Command{
		Use:   "add TEXT",
		Short: "Add a rule",
		Long: "Store TEXT as a new, numbered rule. With -, read a rule file from stdin, header and all.\n" +
			"The flags for guards make it stop calls too; each may be repeated. `rulesfs help guards` explains them.",
		Example: `  rulesfs add --priority p0 --deny-command 'git push --force' 'Never force-push.'
  rulesfs add --for . --deny-command npm 'Use pnpm.'
  rulesfs add --project . '提交信息用中文。'`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: run(func(c *call, args []string) error {
			file, err := ruleFile(strings.Join(args, " "))
			if err == nil && len(guards) > 0 {
				file, err = rule.WithGuards(file, guards)
			}
			if err == nil && globs != "" {
				file, err = rule.WithGlobs(file, rule.SplitGlobs(globs))
			}
			if err == nil && uses != "" {
				file, err = rule.WithUses(file, []string{uses})
			}
			if err != nil {
				return err
			}
			added, err := c.rules.AddFile(target, tier, file)
			if err != nil {
				return err
			}
			return c.done(target, "%s", disk.Display(added.MountPath()))
		}),
	}
	priorityFlag(cmd, &tier, "its `TIER`, p0 (highest) to p3 (default p2)")
	forFlag(cmd, &target, "make it a private rule of the workspace that `DIR` is in")
	projectFlag(cmd, &target, "add it to the trusted project that `DIR` is in")
	sessionFlag(cmd, &target, "add it to session `ID`")
	cmd.Flags().SortFlags = false
	for _, key := range rule.GuardKeys {
		addFlag(cmd, string(key), guardUsages[key], func(text string) error {
			guards[string(key)] = append(guards[string(key)], text)
			return nonEmpty(&text)(text)
		}, cobra.NoFileCompletions)
	}
	addFlag(cmd, "globs", "make it a rule for the files that match `GLOBS`", nonEmpty(&globs), cobra.NoFileCompletions)
	addFlag(cmd, "uses", "make it a rule for the technologies in `NAMES`", nonEmpty(&uses), cobra.NoFileCompletions)
	return cmd
}

var guardUsages = map[rule.GuardKey]string{
	rule.DenyCommand: "deny a command that matches `PATTERN`",
	rule.AskCommand:  "ask you before a command that matches `PATTERN`",
	rule.DenyWrite:   "deny a change to a file that matches `GLOB`",
	rule.AskWrite:    "ask you before a change to a file that matches `GLOB`",
	rule.DenyRead:    "deny reading a file that matches `GLOB`",
	rule.DenyText:    "deny adding `TEXT` to a file",
	rule.MustRun:     "have the agent run `COMMAND` once it has changed a file",
	rule.Before:      "and do that before this `COMMAND`, or before it is done (the default)",
	rule.Except:      "let a command or a file pass that matches `PATTERN`",
	rule.ShouldStop:  "an `EXAMPLE` that check expects to be stopped",
	rule.ShouldPass:  "an `EXAMPLE` that check expects to pass",
}

// ruleFile returns the bytes of a rule that says a text, or for - those of stdin.
func ruleFile(text string) (string, error) {
	if text != "-" {
		return core.FileOf(text)
	}
	file, err := io.ReadAll(io.LimitReader(os.Stdin, disk.MaxFile+1)) // one too many, so that it is refused
	return string(file), err
}
