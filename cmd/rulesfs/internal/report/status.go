// Package report words the results of operations for a person at a terminal.
package report

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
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

// A color is an SGR parameter.
type color string

const (
	bold   color = "1"
	faint  color = "2"
	red    color = "31"
	green  color = "32"
	yellow color = "33"
	cyan   color = "36"
)

// paint colours text if the Style allows.
func (s Style) paint(code color, text string) string {
	if !s.Color || code == "" || text == "" {
		return text
	}
	return "\x1b[" + string(code) + "m" + text + "\x1b[0m"
}

func (s Style) println(w io.Writer, lines ...error) {
	for _, line := range lines {
		fmt.Fprintln(w, s.Language.Word(line))
	}
}

var stateColors = map[prompt.State]color{
	prompt.Included: green, prompt.Summarized: cyan, prompt.Truncated: yellow, prompt.Omitted: red, prompt.Unreadable: red,
	prompt.Dormant: cyan, prompt.Disabled: faint, prompt.Empty: faint,
}

// Status prints the budget, each folder with the fate of its rules, and the warnings.
func Status(w io.Writer, status core.Status, style Style) {
	barColor := green
	if slices.ContainsFunc(status.Rules, func(r core.RuleStatus) bool { return r.LeftOut }) {
		barColor = yellow
	}
	bar, figures, _ := strings.Cut(status.Bar(style.Language), " ")
	fmt.Fprintln(w, style.paint(barColor, bar), figures)
	if status.Paused {
		fmt.Fprintln(w, style.paint(red, message.StatusPaused.In(style.Language)))
	}
	nameColumn := 0
	for _, r := range status.Rules {
		nameColumn = min(max(nameColumn, uniseg.StringWidth(label(r).In(style.Language))), maxNameColumn)
	}
	for _, folder := range core.Tiers() {
		printFolder(w, status, folder, nameColumn, style)
	}
	if len(status.Warnings) > 0 {
		fmt.Fprintf(w, "\n%s\n", style.paint(yellow, message.WarningsHeading.In(style.Language)))
	}
	for _, warning := range status.Warnings {
		style.println(w, message.Indented.With(Warning(warning)))
	}
}

func printFolder(w io.Writer, status core.Status, folder core.Tier, nameColumn int, style Style) {
	heading := style.paint(bold, string(folder))
	if folder != core.Disabled {
		rules, used := status.TierUse(folder)
		heading += style.paint(faint, message.TierUse.With(message.Rules(rules), used).In(style.Language))
	}
	titleColumn := plainWidth
	if style.Width > 0 {
		titleColumn = style.Width
	}
	titleColumn -= nameColumn + len("    summarized 1234567  ") + 1
	for _, r := range status.Rules {
		if r = status.Now(r); core.ShelfOf(r) != folder {
			continue
		}
		if heading != "" {
			fmt.Fprintf(w, "\n%s\n", heading)
			heading = ""
		}
		name := pad(label(r).In(style.Language), nameColumn)
		state := pad(message.Term(r.State).In(style.Language), len("summarized"))
		row := fmt.Sprintf("  %s  %s %7d", name, style.paint(stateColors[r.State], state), r.Bytes)
		if remark := remark(r, titleColumn, style.Language); remark != "" {
			row += "  " + style.paint(faint, remark)
		}
		fmt.Fprintln(w, row)
	}
}

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-uniseg.StringWidth(text)))
}

func label(r core.RuleStatus) *message.Message { return scoped(r.Name, r.Scope) }

func scoped(name string, scope rule.Scope) *message.Message {
	if scope == rule.Global {
		return message.Worded(disk.Display(name), "")
	}
	return message.Aside.With(disk.Display(name), message.Term(scope))
}

// clip cuts text to a number of terminal columns.
func clip(text string, columns int) string {
	if uniseg.StringWidth(text) <= columns {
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
