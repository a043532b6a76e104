package rule

import (
	"iter"
	"strings"
)

// These scan by hand because every line of every rule passes through them:
// as regular expressions, which the tests keep as their definition, they took nine tenths of a check.

// A modal is a word that demands or forbids.
type modal struct {
	word    string
	forbids bool
}

// modalsByFirstByte has each word before any that it begins with.
var modalsByFirstByte = func() (table [256][]modal) {
	add := func(forbids bool, words ...string) {
		for _, word := range words {
			table[word[0]] = append(table[word[0]], modal{word, forbids})
			if upper := strings.ToUpper(word)[0]; upper != word[0] {
				table[upper] = table[word[0]]
			}
		}
	}
	add(true, "must not", "mustn't", "mustn’t", "must never", "never", "do not", "don't", "don’t", "禁止", "严禁", "不得", "不要", "不准", "切勿")
	add(false, "must always", "must", "always", "必须", "务必", "一定要", "始终", "总是")
	return table
}()

// cutModal cuts text around its first modal word, in any letter case.
func cutModal(text string) (before string, m modal, after string, found bool) {
	for i := range len(text) {
		candidates := modalsByFirstByte[text[i]]
		if candidates == nil || inWord(text, i) {
			continue
		}
		for _, m := range candidates {
			if end := i + len(m.word); end <= len(text) && strings.EqualFold(text[i:end], m.word) && !inWord(text, end) {
				return text[:i], m, text[end:], true
			}
		}
	}
	return text, modal{}, "", false
}

func hasModal(text string) bool {
	_, _, _, found := cutModal(text)
	return found
}

// inWord reports whether an offset lies between two characters of an English word.
func inWord(text string, i int) bool {
	return i > 0 && i < len(text) && isWordByte(text[i-1]) && isWordByte(text[i])
}

func isWordByte(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_'
}

const spaces = " \t\n\f\r"

func trimSpaces(text string) string { return strings.TrimLeft(text, spaces) }

// trimPrefixes removes the first of the prefixes that text has.
func trimPrefixes(text string, prefixes ...string) string {
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(text, prefix); ok {
			return rest
		}
	}
	return text
}

// trimListMarkers removes the bullets, numbers and quote marks that begin a line.
func trimListMarkers(line string) string {
	for {
		line = trimSpaces(line)
		afterBullet, afterDigits := trimPrefixes(line, "-", "*", "+", ">"), strings.TrimLeft(line, "0123456789")
		switch afterNumber := trimPrefixes(afterDigits, ".", ")", "、"); {
		case afterBullet != line && afterBullet != trimSpaces(afterBullet):
			line = afterBullet
		case afterDigits != line && afterNumber != afterDigits:
			line = afterNumber
		default:
			return line
		}
	}
}

// sentences cuts a line at each end of a sentence. The dot in a.go is none.
func sentences(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		for i, r := range line {
			end := i + 1
			switch r {
			case '。', '；', '！':
				end = i + len("。")
			case '.', ';', '!':
				if end < len(line) && !strings.Contains(spaces, line[end:end+1]) {
					continue
				}
				end = min(end+1, len(line))
			default:
				continue
			}
			if !yield(line[start:i]) {
				return
			}
			start = end
		}
		yield(line[start:])
	}
}

// clauses parts "always X, never Y". A clause with no modal word may be a condition, so then the sentence stays whole.
func clauses(sentence string) []string {
	parts := strings.Split(strings.ReplaceAll(sentence, "，", ","), ",")
	for i, part := range parts {
		if i > 0 {
			parts[i] = trimPrefixes(trimSpaces(part), "and ", "but ")
		}
		if len(parts) == 1 || !hasModal(parts[i]) {
			return []string{sentence}
		}
	}
	return parts
}
