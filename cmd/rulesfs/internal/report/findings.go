package report

import (
	"fmt"
	"io"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// Findings prints `file: finding` for each.
func Findings(w io.Writer, findings []core.Finding, style Style) {
	for _, f := range findings {
		style.println(w, message.About.With(f.File, f.Cause.Map(disk.Display)))
	}
}

// PrintExam prints doctor's findings, and returns how many are faults.
func PrintExam(w io.Writer, findings []Finding, style Style) (faults int) {
	colors := map[Level]color{OK: green, Note: yellow, Fault: red}
	for _, f := range findings {
		fmt.Fprintf(w, "%s %s\n", style.paint(colors[f.Level], fmt.Sprintf("%-5s", f.Level)), f.Text)
		if f.Mend != "" {
			fmt.Fprintf(w, "        $ %s\n", f.Mend)
		}
		if f.Level == Fault {
			faults++
		}
	}
	return faults
}
