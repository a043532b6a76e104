package rule

import (
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func isUTF16(raw string) bool {
	return strings.HasPrefix(raw, "\xff\xfe") || strings.HasPrefix(raw, "\xfe\xff")
}

// decode returns a file's bytes as UTF-8 with no byte order mark. It reads UTF-8 that was appended to UTF-16
// as such, and fails if there is no telling where that starts.
func decode(raw string) (string, error) {
	if raw == "" || raw[0] < utf8.RuneSelf {
		return raw, nil // it has no byte order mark
	}
	added := ""
	if isUTF16(raw) {
		added = appended(raw)
	}
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.String(encoding.BOMOverride(transform.Nop), raw[:len(raw)-len(added)])
	last, _ := utf8.DecodeLastRuneInString(text)
	isASCII := func() bool { return len(text) == utf8.RuneCountInString(text) }
	if isUTF16(raw) && hasUTF8Line(raw[:len(raw)-len(added)]) {
		return text, errMixed
	}
	if added != "" && !strings.ContainsRune("\n。！？", last) && !isASCII() {
		return text, errMixed // the last characters of one may have been taken for the first of the other
	}
	return text + added, nil
}

// utf8Words matches what the bytes of UTF-16 text do not spell by chance.
var utf8Words = Lazily(`[a-z]{2} [a-z]{3}|[a-z]{3} [a-z]{2}|[\x{800}-\x{ffff}]{2}|[^\x00-\x7f]{5}`)

// appended returns the end of a UTF-16 file that is UTF-8, or "". A quarter of all Chinese characters
// are also two of ASCII, so it is not enough that the end can be read that way.
func appended(raw string) string {
	start := len(strings.TrimRightFunc(raw, func(r rune) bool {
		return r != utf8.RuneError && (!unicode.IsControl(r) || strings.ContainsRune("\t\r\n", r))
	}))
	for start < len(raw) && (start%2 == 1 || !utf8.RuneStart(raw[start])) {
		start++
	}
	end := raw[start:]
	// Each letter of Gujarati and Gurmukhi has the byte of a line end, and so has 上.
	endsLine := len(end) > 2 && end[len(end)-1] == '\n' && end[len(end)-3] != '\n' &&
		(raw[0] == 0xff || !strings.HasSuffix(end, "N\n"))
	startsLine := strings.HasSuffix(strings.TrimSuffix(raw[:start], "\x00"), "\n")
	isPhrase := startsLine && len(end) >= 6 && strings.Contains(end, " ") && strings.ContainsFunc(end, unicode.IsLetter)
	if len(raw)%2 == 1 || endsLine || isPhrase || utf8Words().MatchString(end) {
		return end
	}
	return ""
}

// hasUTF8Line reports whether UTF-16 has a line of UTF-8 in its midst, as when two shells take turns to append.
func hasUTF8Line(raw string) bool {
	for line := range strings.SplitSeq(raw, "\n") {
		line = strings.TrimPrefix(line, "\x00")
		if !strings.Contains(line, "\x00") && utf8.ValidString(line) && utf8Words().MatchString(line) {
			return true
		}
	}
	return false
}

// Append returns a file's bytes with more after them. To take UTF-8, a file in UTF-16 becomes UTF-8 as a whole.
func Append(raw, more string) string {
	if !isUTF16(raw) || !utf8.ValidString(more) || strings.Contains(more, "\x00") {
		return raw + more
	}
	if text, err := decode(raw); err == nil {
		return text + more
	}
	return raw + more
}
