// Package report words results for a person, where DSH's /rules command or an agent's part of doctor says the same
// as a command does.
package report

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"rulesfs/core/message"
)

const (
	maxNameColumn  = 44
	minTitleColumn = 8
	plainWidth     = 120
)

// A Style is how much a stream can show, and in which language.
type Style struct {
	Color    bool
	Width    int // 0 for plainWidth
	Language message.Language
}

// StyleOf colours only a terminal, and honours NO_COLOR.
func StyleOf(stream *os.File) Style {
	if !term.IsTerminal(int(stream.Fd())) {
		return Style{}
	}
	width, _, _ := term.GetSize(int(stream.Fd()))
	return Style{Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", Width: width}
}

// A Color is an SGR parameter.
type Color string

// The colours.
const (
	Bold   Color = "1"
	Faint  Color = "2"
	Red    Color = "31"
	Green  Color = "32"
	Yellow Color = "33"
	Cyan   Color = "36"
)

const startColor, endColor = "\x1b[", "\x1b[0m"

// Paint colours text if the Style allows.
func (s Style) Paint(color Color, text string) string {
	if !s.Color || color == "" || text == "" {
		return text
	}
	return startColor + string(color) + "m" + text + endColor
}

func (s Style) println(w io.Writer, line error) { fmt.Fprintln(w, s.Language.Word(line)) }

// width counts the terminal columns of a text, which may be painted. A Chinese character takes two.
func width(text string) int {
	if strings.HasPrefix(text, startColor) {
		_, text, _ = strings.Cut(strings.TrimSuffix(text, endColor), "m")
	}
	return uniseg.StringWidth(text)
}

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-width(text)))
}

// Clip cuts text to a number of terminal columns.
func Clip(text string, columns int) string {
	if width(text) <= columns {
		return text
	}
	end := 0
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		if columns -= graphemes.Width(); columns < 1 {
			break
		}
		_, end = graphemes.Positions()
	}
	return text[:end] + "…"
}

// Table aligns rows of two or more cells. The first is bold. The last is faint, and cut to the Style's width.
func Table(w io.Writer, rows [][]string, style Style) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = min(max(widths[i], width(cell)), maxNameColumn)
		}
	}
	out := bufio.NewWriter(w)
	defer out.Flush()
	for _, row := range rows {
		line, room, last := "", style.Width, row[len(row)-1]
		row[0] = style.Paint(Bold, row[0])
		for i, cell := range row[:len(row)-1] {
			line += pad(cell, widths[i]) + "  "
			room -= max(widths[i], width(cell)) + 2
		}
		if room > minTitleColumn {
			last = Clip(last, room-1)
		}
		fmt.Fprintln(out, strings.TrimRight(line+style.Paint(Faint, last), " "))
	}
}
