package report

import (
	"io"

	"rulesfs/core"
	"rulesfs/core/disk"
)

// Settings prints a line for each: its name, its value, where that comes from, and what it means.
func Settings(w io.Writer, settings []core.Setting, style Style) {
	var rows [][]cell
	for _, s := range settings {
		source := cell{"default", faint}
		if s.Stored {
			source = cell{"stored", green}
		} else if s.Value != s.Default {
			source = cell{"environment", yellow}
		}
		rows = append(rows, []cell{{s.Name, bold}, {text: disk.Display(s.Value)}, source, {s.Meaning, faint}})
	}
	table(w, rows, style)
}
