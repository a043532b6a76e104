package lint

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"rulesfs/core/internal/markdown"
)

const maxSentence = 300

var (
	sentenceEnd = lazily(`[.;!](?:\s|$)|[。；！]`)
	clauseEnd   = lazily(`[,，]\s*(?:and |but )?`)
	listMarker  = lazily(`^\s*(?:[-*+>]\s+|\d+[.)、]\s*)*`)
	// The first group forbids, and the second demands.
	modal = lazily(`(?i)(\b(?:must not|mustn['’]t|must never|never|do not|don['’]t)\b|禁止|严禁|不得|不要|不准|切勿)|(\b(?:must always|must|always)\b|必须|务必|一定要|始终|总是)`)
	// Words that two wordings of one order may differ in.
	filler = strings.NewReplacer(" you ", " ", " the ", " ", " a ", " ", " an ", " ", " please ", " ", "使用", "用", "请", "", "你", "")
)

// lazily spares every command but check the compiling.
func lazily(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A directive is a sentence that demands or forbids one thing.
type directive struct {
	thing    string // the sentence without its modal word, so that its conditions are a part of it
	forbids  bool
	sentence string
	heading  string
	in       Subject
}

func directivesOf(s Subject) []directive {
	var found []directive
	heading := ""
	for line := range markdown.Lines(s.Body) {
		if level, title := line.Heading(); level > 0 {
			heading = title
		}
		if line.Code || !modal().MatchString(line.Text) {
			continue
		}
		for _, sentence := range sentenceEnd().Split(listMarker().ReplaceAllString(line.Text, ""), -1) {
			for _, clause := range clausesOf(sentence) {
				if d, ok := readDirective(strings.TrimSpace(clause)); ok {
					d.heading, d.in = heading, s
					found = append(found, d)
				}
			}
		}
	}
	return found
}

// clausesOf parts "always X, never Y". A clause with no modal word may be a condition, so then the sentence stays whole.
func clausesOf(sentence string) []string {
	clauses := clauseEnd().Split(sentence, -1)
	if slices.ContainsFunc(clauses, func(clause string) bool { return !modal().MatchString(clause) }) {
		return []string{sentence}
	}
	return clauses
}

func readDirective(sentence string) (directive, bool) {
	matches := modal().FindAllStringSubmatchIndex(sentence, 2)
	if len(matches) != 1 || len(sentence) > maxSentence || strings.HasSuffix(sentence, ":") || strings.HasSuffix(sentence, "：") {
		return directive{}, false
	}
	before, after := normal(sentence[:matches[0][0]]), normal(sentence[matches[0][1]:])
	return directive{thing: before + "|" + after, forbids: matches[0][2] >= 0, sentence: sentence}, after != ""
}

// normal drops case, emphasis, fillers and spacing. It keeps other punctuation: == is not ===.
func normal(text string) string {
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune("*`#", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
	return strings.Join(strings.Fields(filler.Replace(" "+strings.ReplaceAll(text, " ", "  ")+" ")), "")
}

type stance struct {
	thing   string
	forbids bool
}

// directives is all that has been said so far.
type directives map[stance][]directive

func (said directives) add(d directive) {
	said[stance{d.thing, d.forbids}] = append(said[stance{d.thing, d.forbids}], d)
}

func (said directives) opposing(d directive) (directive, bool) {
	for _, other := range said[stance{d.thing, !d.forbids}] {
		if sameOccasion(d, other) {
			return other, true
		}
	}
	return directive{}, false
}

// sameOccasion is false where one may be an exception to the other, as "## Go" and "## Python" are.
func sameOccasion(a, b directive) bool {
	if a.in.Rule == b.in.Rule {
		return a.heading == b.heading
	}
	return a.in.AppliesTo == b.in.AppliesTo && a.in.Trigger.String() == b.in.Trigger.String()
}
