package rule

import (
	"iter"
	"strings"
)

// This file knows the little of markdown that rulesfs needs: lines, code fences and headings.
//
// It works line by line on the source, because callers cut and splice text and must keep every other byte.

// A Line is one line of a text.
type Line struct {
	Text   string // without its line end
	Number int    // from 1
	Offset int
	Code   bool // a fence, or inside one
}

// Lines yields the lines of a text whose line ends are LF.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var open fence
		number, offset := 0, 0
		for raw := range strings.Lines(text) {
			number++
			line := strings.TrimSuffix(raw, "\n")
			before := open
			open = open.after(line)
			if !yield(Line{line, number, offset, before != "" || open != ""}) {
				return
			}
			offset += len(raw)
		}
	}
}

// Heading returns the level and title of a `#` heading, or level 0.
func (l Line) Heading() (level int, title string) {
	rest := strings.TrimLeft(l.Text, "#")
	level = len(l.Text) - len(rest)
	title = strings.TrimSpace(rest)
	if l.Code || level == 0 || level > 6 || title == "" || strings.HasPrefix(rest, title) {
		return 0, ""
	}
	return level, title
}

// FenceCloser returns what must follow text to close a code fence that it leaves open, if it does.
func FenceCloser(text string) string {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") {
		return ""
	}
	var open fence
	for line := range strings.SplitSeq(text, "\n") {
		open = open.after(line)
	}
	if open == "" {
		return ""
	}
	return "\n" + string(open)
}

// A fence is the indent and marker that opened a code block; "" outside of one.
type fence string

func (open fence) after(line string) fence {
	text := strings.TrimLeft(line, " \t")
	if item := strings.TrimLeft(text, "-*+0123456789.)"); open == "" && item != text && strings.HasPrefix(item, " ") {
		text = strings.TrimLeft(item, " ") // a block may open on the line of a list marker
		line = strings.Repeat(" ", len(line)-len(text)) + text
	}
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return open
	}
	info := strings.TrimLeft(text, text[:1])
	switch {
	case open == "" && (text[0] == '~' || !strings.Contains(info, "`")):
		return fence(line[:len(line)-len(info)])
	case open != "" && strings.TrimSpace(info) == "" && strings.HasPrefix(text, strings.TrimSpace(string(open))):
		return ""
	}
	return open
}
