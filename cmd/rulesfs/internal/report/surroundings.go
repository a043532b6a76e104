package report

import (
	"fmt"
	"io"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
	"rulesfs/core/workspace"
)

// Project points to the rules of a project that a status leaves out.
func Project(w io.Writer, p workspace.Project, command func(args ...string) string) {
	if p.Trusted {
		fmt.Fprintf(w, "This project has rules too: %s\n", command("status", "--project", "."))
	} else {
		fmt.Fprintf(w, "This project has rules in %s that are not used. Read them, then: %s\n", disk.Display(p.RulesDir()), command("trust"))
	}
}

// Mount says whether the rules in rulesDir are mounted, and where the log is.
func Mount(w io.Writer, state core.MountState, rulesDir string, command func(args ...string) string) {
	switch dir := disk.Display(state.Dir); {
	case state.Copy != "":
		fmt.Fprintf(w, "Not mounted. %s is a plain copy, which misses edits made straight in %s.\n", disk.Display(state.Copy), disk.Display(rulesDir))
	case state.Diverges:
		fmt.Fprintf(w, "The mount at %s serves another prompt than this: %s\n", dir, command("doctor"))
	case state.Health == mounts.Live:
		fmt.Fprintf(w, "Mounted at %s.\n", dir)
	case state.Health == mounts.Absent:
		fmt.Fprintln(w, "Not mounted.")
	default:
		fmt.Fprintf(w, "The mount at %s does not answer: %s\n", dir, command("doctor"))
	}
	if state.Log != "" {
		fmt.Fprintf(w, "Log: %s\n", disk.Display(state.Log))
	}
}
