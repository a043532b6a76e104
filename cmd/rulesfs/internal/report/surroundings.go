package report

import (
	"fmt"
	"io"

	"rulesfs/cmd/rulesfs/internal/exam"
	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

// Project points to the rules of a project that a status leaves out.
func Project(w io.Writer, p core.Project, command func(args ...string) string) {
	if p.Trusted {
		fmt.Fprintf(w, "This project has rules too: %s\n", command("status", "--project", "."))
	} else {
		fmt.Fprintf(w, "This project has rules in %s that are not used. Read them, then: %s\n", core.DisplayPath(p.RulesDir()), command("trust"))
	}
}

// Mount says whether the rules in rulesDir are mounted, and where the log is.
func Mount(w io.Writer, state ops.MountState, rulesDir string, command func(args ...string) string) {
	switch dir := core.DisplayPath(state.Dir); {
	case state.Copy != "":
		fmt.Fprintf(w, "Not mounted. %s is a plain copy, which misses edits made straight in %s.\n", core.DisplayPath(state.Copy), core.DisplayPath(rulesDir))
	case state.Outdated:
		fmt.Fprintf(w, "The mount at %s is from before an upgrade, and lacks folders and here/: %s\n", dir, command("doctor"))
	case state.Diverges:
		fmt.Fprintf(w, "The mount at %s serves another prompt than this: %s\n", dir, command("doctor"))
	case state.Health == mountpoint.Live:
		fmt.Fprintf(w, "Mounted at %s.\n", dir)
	case state.Health == mountpoint.Absent:
		fmt.Fprintln(w, "Not mounted.")
	default:
		fmt.Fprintf(w, "The mount at %s does not answer: %s\n", dir, command("doctor"))
	}
	if state.Log != "" {
		fmt.Fprintf(w, "Log: %s\n", core.DisplayPath(state.Log))
	}
}

// Exam prints doctor's findings, and returns how many are faults.
func Exam(w io.Writer, findings []exam.Finding, style Style) (faults int) {
	colors := map[exam.Level]color{exam.OK: green, exam.Note: yellow, exam.Fault: red}
	for _, f := range findings {
		fmt.Fprintf(w, "%s %s\n", style.paint(colors[f.Level], fmt.Sprintf("%-5s", f.Level)), f.Text)
		if f.Mend != "" {
			fmt.Fprintf(w, "        $ %s\n", f.Mend)
		}
		if f.Level == exam.Fault {
			faults++
		}
	}
	return faults
}
