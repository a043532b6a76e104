package main

import (
	"embed"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

//go:embed manual/*.md
var manual embed.FS

// A page is one file of the manual. Its topic is its stem, unless a command has that name.
type page struct{ file, topic, text string }

func pages(root *cobra.Command) (all []page) {
	files, _ := manual.ReadDir("manual")
	for _, file := range files {
		text, _ := manual.ReadFile("manual/" + file.Name())
		topic := strings.TrimSuffix(file.Name(), ".md")
		if commandAt(root, topic) != nil {
			topic = file.Name()
		}
		all = append(all, page{file.Name(), topic, string(text)})
	}
	return all
}

func commandAt(root *cobra.Command, names ...string) *cobra.Command {
	if cmd, rest, err := root.Find(names); err == nil && len(rest) == 0 {
		return cmd
	}
	return nil
}

// addHelp lets help print the manual's pages, and has each command's help point to those that concern it.
func addHelp(root *cobra.Command) {
	root.SetHelpCommand(&cobra.Command{
		Use:   "help [COMMAND | TOPIC]",
		Short: "Describe a command, or print a page of the manual",
		Long:  "Describe a command, or print a page of the manual. Where the two share a name, the page is NAME.md.",
		Example: `  rulesfs help rules
  rulesfs help mount.md | less`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			return oneOf(helpOperands(root, args)...)(cmd, args, typed)
		},
		RunE: func(_ *cobra.Command, args []string) error { return help(root, args) },
	})
	describe := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		describe(cmd, args)
		if cmd == root {
			fmt.Println("\nThe manual, with `rulesfs help TOPIC`:")
		}
		for _, p := range pages(root) {
			if cmd == root {
				title, _, _ := strings.Cut(p.text, "\n")
				fmt.Printf("  %-16s %s\n", p.topic, strings.Trim(title, "# \r"))
			} else if cmd.Parent() == root && cmd.Name()+".md" == p.file {
				fmt.Printf("\nThe manual has a page on it: rulesfs help %s\n", p.file)
			}
		}
	})
}

func help(root *cobra.Command, args []string) error {
	if cmd := commandAt(root, args...); cmd != nil {
		cmd.InitDefaultHelpFlag()
		cmd.InitDefaultVersionFlag()
		return cmd.Help()
	}
	asked, _, _ := strings.Cut(strings.Join(args, " "), "#") // as the pages link to each other
	var topics []string
	for _, p := range pages(root) {
		if asked == p.file || asked+".md" == p.file {
			_, err := fmt.Print(p.text)
			return err
		}
		topics = append(topics, p.topic)
	}
	return fmt.Errorf("%q is neither a command nor a page of the manual, which has: %s", asked, strings.Join(topics, ", "))
}

func helpOperands(root *cobra.Command, given []string) (operands []string) {
	parent := commandAt(root, given...)
	if parent == nil {
		return nil
	}
	for _, cmd := range parent.Commands() {
		if cmd.IsAvailableCommand() {
			operands = append(operands, cmd.Name())
		}
	}
	if parent == root {
		for _, p := range pages(root) {
			operands = append(operands, p.topic)
		}
	}
	return operands
}
