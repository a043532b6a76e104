package rule

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const quotes = `"'“”‘’`

// readLines finds each top-level key by itself, so that one line of bad YAML spoils no other.
func readLines(block string) header {
	var h header
	lines := strings.Split(block, "\n")
	for i := 0; i < len(lines); i++ {
		key, value, ok := cutKey(lines[i])
		if !ok {
			if text := strings.TrimSpace(lines[i]); text != "" && text[0] != '#' {
				h.strays = append(h.strays, i)
			}
			continue
		}
		end := valueEnd(lines, i)
		f := readValue(strings.Join(append([]string{value}, lines[i+1:end]...), "\n"))
		f.written, f.line = key, i
		h.fields = append(h.fields, f)
		i = end - 1
	}
	return h
}

// cutKey splits `key: value`, with either width of colon and any spacing.
func cutKey(line string) (key, value string, ok bool) {
	colon := strings.IndexFunc(line, func(r rune) bool { return r == ':' || r == '：' })
	if colon < 0 {
		return "", "", false
	}
	_, size := utf8.DecodeRuneInString(line[colon:])
	key, value = strings.Trim(strings.TrimSpace(line[:colon]), quotes), line[colon+size:]
	notWord := func(r rune) bool { return !isWordRune(r) && r != '_' && r != '-' && r != '.' }
	if key == "" || strings.ContainsFunc(key, notWord) || strings.HasPrefix(value, "//") {
		return "", "", false
	}
	return key, strings.TrimSpace(value), true
}

// valueEnd returns the line after the last one of the value that starts on line first.
func valueEnd(lines []string, first int) int {
	_, value, _ := cutKey(lines[first])
	opensBlock := value == "" || strings.ContainsAny(value[:1], "|>#")
	end := first + 1
	for i := end; i < len(lines); i++ {
		text := strings.TrimSpace(lines[i])
		if text == "" || text[0] == '#' {
			continue
		}
		_, _, isKey := cutKey(lines[i])
		deeper := len(indent(lines[i])) > len(indent(lines[first]))
		continues := deeper && (opensBlock || !isKey) || opensBlock && text[0] == '-' && text != "---" || text == "]"
		if !continues {
			break
		}
		end = i + 1
	}
	return end
}

// readValue reads one value as YAML if it can, and else as it was typed.
func readValue(value string) field {
	if !isPlainValue(value) {
		if fields, ok := readYAML("key: " + value + "\n"); ok && len(fields) == 1 {
			return fields[0]
		}
	}
	return readTyped(value)
}

// readTyped takes each line of a value as it stands, but for a comment and the dash of a list.
func readTyped(value string) field {
	var f field
	for line := range strings.SplitSeq(value, "\n") {
		line, _, _ = strings.Cut(" "+line, " #")
		line, isItem := strings.CutPrefix(strings.TrimSpace(line), "- ")
		f.list = f.list || isItem
		if line != "" {
			f.values = append(f.values, line)
			f.garbled = f.garbled || strings.ContainsAny(line[:1], `[{"'`)
		}
	}
	return f
}

// isPlain reports whether YAML could read no more from a block than readLines does. Most headers are plain,
// and a YAML parser for each of them would double the time that `rulesfs hook` takes.
func isPlain(block string) bool {
	for line := range strings.Lines(block) {
		key, value, ok := cutKey(line)
		if !ok || !strings.HasPrefix(line, key+": ") || !isPlainValue(value) {
			return false
		}
	}
	return true
}

func isPlainValue(value string) bool {
	first, _ := utf8.DecodeRuneInString(value)
	isGlob := strings.HasPrefix(value, "**") || strings.HasPrefix(value, "*.") // to YAML, a broken alias
	return (isWordRune(first) || isGlob) && !strings.ContainsAny(value, "#\n") && !strings.EqualFold(value, "null")
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func indent(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }
