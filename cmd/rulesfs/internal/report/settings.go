package report

import (
	"io"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

// Settings prints a line for each: its name, its value, where that comes from, and what it means.
func Settings(w io.Writer, settings []ops.Setting, style Style) {
	var rows [][]cell
	for _, s := range settings {
		source := cell{"default", faint}
		if s.Stored {
			source = cell{"stored", green}
		} else if s.Value != s.Default {
			source = cell{"environment", yellow}
		}
		rows = append(rows, []cell{{s.Name, bold}, {text: core.DisplayPath(s.Value)}, source, {s.Meaning, faint}})
	}
	table(w, rows, style)
}
