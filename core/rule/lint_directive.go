package rule

import (
	"iter"
	"strings"
	"unicode"
)

const maxSentence = 300

// A directive is a sentence that demands or forbids one thing.
type directive struct {
	thing    string // the sentence without its modal word, so that its conditions are a part of it
	forbids  bool
	sentence string
	heading  string
}

func directivesOf(body string) iter.Seq[directive] {
	return func(yield func(directive) bool) {
		heading := ""
		for line := range Lines(body) {
			if level, title := line.Heading(); level > 0 {
				heading = title
			}
			if line.Code || !hasModal(line.Text) {
				continue
			}
			for sentence := range sentences(trimListMarkers(line.Text)) {
				for _, clause := range clauses(sentence) {
					if d, ok := readDirective(strings.TrimSpace(clause), heading); ok && !yield(d) {
						return
					}
				}
			}
		}
	}
}

func readDirective(sentence, heading string) (directive, bool) {
	before, m, after, found := cutModal(sentence)
	if !found || hasModal(after) || len(sentence) > maxSentence || strings.HasSuffix(sentence, ":") || strings.HasSuffix(sentence, "：") {
		return directive{}, false
	}
	after = normalWords(after)
	return directive{normalWords(before) + "|" + after, m.forbids, sentence, heading}, after != ""
}

var chineseFillers = strings.NewReplacer("使用", "用", "请", "", "你", "")

// normalWords drops what two wordings of one order may differ in: case, emphasis, fillers and spacing.
// It keeps other punctuation: == is not ===.
func normalWords(text string) string {
	text = strings.Map(func(r rune) rune {
		if r == '*' || r == '`' || r == '#' {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
	if strings.ContainsAny(text, "使请你") {
		text = chineseFillers.Replace(text)
	}
	kept := make([]byte, 0, maxSentence)
	for word := range strings.FieldsSeq(text) {
		switch word {
		case "you", "the", "a", "an", "please":
		default:
			kept = append(kept, word...)
		}
	}
	return string(kept)
}
