package main

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/spf13/cobra"
)

//go:embed manual/*.md
var manual embed.FS

// A page is one file of the manual.
type page struct{ file, text string }

func pages() (all []page) {
	files, _ := fs.Glob(manual, "manual/*.md")
	for _, file := range files {
		text, _ := manual.ReadFile(file)
		all = append(all, page{path.Base(file), string(text)})
	}
	return all
}

func (p page) stem() string { return strings.TrimSuffix(p.file, ".md") }

func (p page) title() string {
	first, _, _ := strings.Cut(p.text, "\n")
	return strings.TrimSpace(strings.TrimLeft(first, "#"))
}

// topic is what help takes for the page: its stem, unless a command has that.
func (p page) topic(root *cobra.Command) string {
	if _, isCommand := commandAt(root, p.stem()); isCommand {
		return p.file
	}
	return p.stem()
}

func commandAt(root *cobra.Command, names ...string) (*cobra.Command, bool) {
	cmd, rest, err := root.Find(names)
	return cmd, err == nil && len(rest) == 0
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
		for _, p := range pages() {
			if cmd == root {
				fmt.Printf("  %-16s %s\n", p.topic(root), p.title())
			} else if cmd.Parent() == root && cmd.Name() == p.stem() {
				fmt.Printf("\nThe manual has a page on it: rulesfs help %s\n", p.file)
			}
		}
	})
}

func help(root *cobra.Command, args []string) error {
	if cmd, isCommand := commandAt(root, args...); isCommand {
		cmd.InitDefaultHelpFlag()
		cmd.InitDefaultVersionFlag()
		return cmd.Help()
	}
	asked, _, _ := strings.Cut(strings.Join(args, " "), "#") // as the pages link to each other
	var topics []string
	for _, p := range pages() {
		if asked == p.file || asked == p.stem() {
			_, err := fmt.Print(p.text)
			return err
		}
		topics = append(topics, p.topic(root))
	}
	return fmt.Errorf("%q is neither a command nor a page of the manual, which has: %s", asked, strings.Join(topics, ", "))
}

func helpOperands(root *cobra.Command, given []string) (operands []string) {
	parent, isCommand := commandAt(root, given...)
	if !isCommand {
		return nil
	}
	for _, cmd := range parent.Commands() {
		if cmd.IsAvailableCommand() {
			operands = append(operands, cmd.Name())
		}
	}
	if parent == root {
		for _, p := range pages() {
			operands = append(operands, p.topic(root))
		}
	}
	return operands
}
