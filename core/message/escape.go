package message

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var closingTag = regexp.MustCompile(`(?i)</(\s*system-reminder\s*>)`)

// EscapeTags keeps a text from closing the tag that DSH and other agents wrap the prompt in.
func EscapeTags(text string) string {
	if !strings.Contains(text, "</") {
		return text
	}
	return closingTag.ReplaceAllString(text, `<\/$1`)
}

// Inline makes a name or a path safe inside one line: valid UTF-8, with no line break, terminal escape or closing tag.
func Inline(text string) string {
	breaksLine := func(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }
	if !utf8.ValidString(text) || strings.ContainsFunc(text, breaksLine) {
		text = strconv.QuoteToGraphic(text)
	}
	return EscapeTags(text)
}

var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`, "*", `\*`, "`", "\\`", "__", `\_\_`)

// Literal keeps users' text from breaking a markdown table, or from becoming a link or markup.
func Literal(text string) string { return markdownEscaper.Replace(Inline(text)) }

// Visible spells out each character that a screen would not show, or that would change how others are shown.
func Visible(text string) string {
	var shown strings.Builder
	for _, r := range text {
		hides := unicode.In(r, unicode.C, unicode.Zl, unicode.Zp, unicode.Variation_Selector,
			unicode.Other_Default_Ignorable_Code_Point)
		if hides && r != '\n' && r != '\t' {
			fmt.Fprintf(&shown, "<%U>", r)
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}
