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

	"rulesfs/core"
	"rulesfs/core/message"
)

const (
	maxNameColumn  = 44
	minTitleColumn = 8
	plainWidth     = 120
)

// A Printer writes to a terminal, a file or a chat.
type Printer struct {
	Out      io.Writer
	Rules    *core.Rules // on which the commands that it suggests act
	Language message.Language
	Color    bool
	Width    int // 0 for plainWidth
}

// To returns the Printer of a stream. It colours only a terminal, and honours NO_COLOR.
func To(stream *os.File, rules *core.Rules) Printer {
	p := Printer{Out: stream, Rules: rules}
	if term.IsTerminal(int(stream.Fd())) {
		p.Color = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		p.Width, _, _ = term.GetSize(int(stream.Fd()))
	}
	return p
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

// Paint words a text, and colours it if it may.
func (p Printer) Paint(color Color, text any) string {
	words := message.Join(message.Sentences, text).In(p.Language)
	if !p.Color || color == "" || words == "" {
		return words
	}
	return startColor + string(color) + "m" + words + endColor
}

// Say prints, as one line, those of the sentences that are not nil. Each is a text, a message or an error.
func (p Printer) Say(sentences ...any) {
	fmt.Fprintln(p.Out, message.Join(message.Sentences, sentences...).In(p.Language))
}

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

// Table aligns rows of two or more cells. The first is bold. The last is faint, and cut to the Printer's width.
func (p Printer) Table(rows [][]string) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = min(max(widths[i], width(cell)), maxNameColumn)
		}
	}
	out := bufio.NewWriter(p.Out)
	defer out.Flush()
	for _, row := range rows {
		line, room, last := "", p.Width, row[len(row)-1]
		row[0] = p.Paint(Bold, row[0])
		for i, cell := range row[:len(row)-1] {
			line += pad(cell, widths[i]) + "  "
			room -= max(widths[i], width(cell)) + 2
		}
		if room > minTitleColumn {
			last = Clip(last, room-1)
		}
		fmt.Fprintln(out, strings.TrimRight(line+p.Paint(Faint, last), " "))
	}
}
