package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/daemon"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
)

func statusCommand() *cobra.Command {
	var flags viewFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show the budget, each rule's fate, and warnings",
		Example: `  rulesfs status
  rulesfs status --budget 8k    # what would fit?`,
		Args: cobra.NoArgs,
		RunE: run(func(c *call, _ []string) error {
			scope, view, err := flags.resolve(c.store)
			if err != nil {
				return err
			}
			status, err := scope.Status(view)
			if err != nil {
				return err
			}
			status.Warnings = append(status.Warnings, mountpointWarnings(c.store)...)
			if asJSON {
				_, err = os.Stdout.WriteString(status.JSON())
				return err
			}
			out := bufio.NewWriter(os.Stdout)
			report.Status(out, status, report.StyleOf(os.Stdout))
			fmt.Fprintln(out)
			report.Overflow(out, status, c.command)
			c.printSurroundings(out, flags.scopeFlags)
			if err = out.Flush(); len(status.Rules) == 0 {
				c.sayHowToStart()
			}
			return err
		}),
	}
	flags.add(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print status.json")
	return cmd
}

func mountpointWarnings(store *core.Store) (warnings []core.Warning) {
	warn := func(path, message string) {
		warnings = append(warnings, core.Warning{Name: core.DisplayPath(path), Scope: "global", Message: message})
	}
	if path, _ := mountpoint.Exposed(store); mountpoint.Stale(store) {
		warn(path, "this copy is out of date, because the rules were edited while nothing was mounted; mount them again")
	}
	for _, path := range mountpoint.Strays(store) {
		warn(path, "it has no effect, because nothing is mounted there; move it away, and mount")
	}
	return warnings
}

func (c *call) printSurroundings(w io.Writer, flags scopeFlags) {
	if p, found := c.store.ProjectOf("."); found && flags == (scopeFlags{}) {
		if p.Trusted {
			fmt.Fprintf(w, "This project has rules too: %s\n", c.command("status", "--project", "."))
		} else {
			fmt.Fprintf(w, "This project has rules in %s that are not used. Read them, then: %s\n", core.DisplayPath(p.RulesDir()), c.command("trust"))
		}
	}
	dir := c.store.Mountpoint()
	path, exposed := mountpoint.Exposed(c.store)
	switch health := mountpoint.HealthOf(dir); {
	case exposed:
		fmt.Fprintf(w, "Not mounted. %s is a plain copy, which misses edits made straight in %s.\n", core.DisplayPath(path), core.DisplayPath(c.store.Dir()))
	case health == mountpoint.Live && mountpoint.Diverges(c.store):
		fmt.Fprintf(w, "The mount at %s serves another prompt than this: %s\n", core.DisplayPath(dir), c.command("doctor"))
	case health == mountpoint.Live:
		fmt.Fprintf(w, "Mounted at %s.\n", core.DisplayPath(dir))
	case health == mountpoint.Absent:
		fmt.Fprintln(w, "Not mounted.")
	default:
		fmt.Fprintf(w, "The mount at %s does not answer: %s\n", core.DisplayPath(dir), c.command("doctor"))
	}
	if _, err := os.Stat(daemon.LogPath(c.store)); err == nil {
		fmt.Fprintf(w, "Log: %s\n", core.DisplayPath(daemon.LogPath(c.store)))
	}
}
