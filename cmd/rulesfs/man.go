//go:build man

package main

import (
	"log"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// With the tag man, the program only writes its help as man pages: go run -tags man ./cmd/rulesfs DIR VERSION.
// The tag keeps the markdown libraries, and the time that they take at start, out of the binary that hooks run.
func init() {
	root := rootCommand(nil)
	root.DisableAutoGenTag = true
	keepLines(root)
	root.Long += "\n\n# EXIT STATUS\n0 for success, 1 for failure, 2 for wrong usage."
	if err := doc.GenManTree(root, &doc.GenManHeader{Source: "rulesfs " + os.Args[2]}, os.Args[1]); err != nil {
		log.Fatal(err)
	}
	os.Exit(0)
}

// keepLines stops the help texts, which have columns, from being read as markdown.
func keepLines(cmd *cobra.Command) {
	if cmd.Long != "" {
		cmd.Long = "```\n" + cmd.Long + "\n```"
	}
	for _, child := range cmd.Commands() {
		keepLines(child)
	}
}
