package rule

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rulesfs/core/message"
)

const binaryProbe = 8 << 10

var (
	errBinary  = message.Invalid(message.Binary)
	errNotUTF8 = message.Invalid(message.NotUTF8)
)

// Text turns a file's bytes into text with LF line ends.
// With an error it still returns the bytes, whose header may be legible.
func Text(raw string) (string, error) {
	text := decode(raw)
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	switch {
	case strings.Contains(text[:min(len(text), binaryProbe)], "\x00"):
		return text, errBinary
	case !utf8.ValidString(text):
		return text, errNotUTF8
	}
	return text, nil
}

func decode(raw string) string {
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), raw)
	return text
}

// Clip returns the longest start of text that has at most limit bytes and splits no character.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:max(limit, 0)]
}
