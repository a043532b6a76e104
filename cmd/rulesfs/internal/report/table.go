package report

import (
	"bufio"
	"io"
	"strings"

	"github.com/rivo/uniseg"
)

// A cell is one column's text in one row.
type cell struct {
	text  string
	color color
}

// table aligns columns by their width on a terminal, where a Chinese character takes two.
// If the Style has a width, the last column is cut to it.
func table(w io.Writer, rows [][]cell, style Style) {
	var widths []int
	for _, row := range rows {
		widths = append(widths, make([]int, max(0, len(row)-len(widths)))...)
		for i, c := range row {
			widths[i] = min(max(widths[i], uniseg.StringWidth(c.text)), maxNameColumn)
		}
	}
	out := bufio.NewWriter(w)
	defer out.Flush()
	for _, row := range rows {
		line, used := "", 0
		for i, c := range row {
			if i == len(row)-1 && style.Width-used > minTitleColumn {
				c.text = clip(c.text, style.Width-used-1)
			}
			width := uniseg.StringWidth(c.text)
			padding := max(0, widths[i]-width) + 2
			line += style.paint(c.color, c.text) + strings.Repeat(" ", padding)
			used += width + padding
		}
		_, _ = out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}
