package report

import (
	"io"
	"strconv"
	"strings"
	"time"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// Histories prints a line for each rule that has versions.
func Histories(w io.Writer, histories []core.History) {
	var rows [][]cell
	for _, h := range histories {
		row := []cell{{text: disk.Display(h.Name)}, {text: message.Count(len(h.Versions), "version")}}
		if h.Removed {
			row = append(row, cell{text: "removed"})
		}
		rows = append(rows, row)
	}
	table(w, rows, Style{})
}

// Versions prints a line for each version: its number, when it was written, its size,
// and the first of its lines that the next newer text lacks.
func Versions(w io.Writer, h core.History, style Style) {
	const previewColumns = 72
	var rows [][]cell
	newer, _ := h.Rule.ReadText()
	for i, v := range h.Versions {
		text, err := h.Text(v.ID)
		preview := firstLineNotIn(newer, text)
		if err != nil {
			preview = err.Error()
		} else if v.Unsaved {
			preview = "(never saved) " + preview
		}
		rows = append(rows, []cell{
			{strconv.Itoa(i + 1), bold}, {text: v.Written.Local().Format(time.DateTime)}, {text: message.Count(len(text), "byte")},
			{clip(disk.Display(preview), previewColumns), faint},
		})
		newer = text
	}
	table(w, rows, style)
}

func firstLineNotIn(other, text string) string {
	known := map[string]bool{"": true, "---": true}
	for line := range strings.Lines(other) {
		known[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !known[line] {
			return line
		}
	}
	return ""
}
