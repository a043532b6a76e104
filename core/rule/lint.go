package rule

import (
	"crypto/sha256"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"

	"rulesfs/core/message"
)

// A Subject is a rule, with the name by which findings refer to it.
type Subject struct {
	*Rule
	Label string
}

// A Finding is one mistake in one rule.
type Finding struct {
	Label string
	Cause *message.Message
}

// Lint checks rules that are in force together, given in rank order. Of two that clash, it blames the lower.
// A false alarm costs more than a miss, because it teaches people to ignore the rest, so it asks for near certainty.
func Lint(subjects []Subject) (findings []Finding) {
	labels, said := map[[sha256.Size]byte]string{}, stances{}
	var words []byte
	for _, s := range subjects {
		report := func(cause *message.Message) { findings = append(findings, Finding{s.Label, cause}) }
		if s.Body == "" {
			continue
		}
		if IsDocument(s.Name.Base()) {
			report(message.LooksLikeDocs.With())
		}
		occasion := s.AppliesTo + "\x00" + s.Uses.String() + "\x00" + s.Trigger.String()
		words = append(words[:0], occasion+"\x00"+s.Guards.String()...)
		for word := range strings.FieldsSeq(s.Body) {
			words = append(append(words, word...), ' ')
		}
		digest := sha256.Sum256(words)
		if first, seen := labels[digest]; seen {
			report(message.Duplicate.With(first))
			continue
		}
		labels[digest] = s.Label
		// A rule contradicts itself only under one heading: "## Go" and "## Python" may differ.
		saidHere := stances{}
		for _, d := range directivesOf(s) {
			other, own := said.add(occasion, d), saidHere.add(d.heading, d)
			if other == nil || other.label == s.Label {
				other = own
			}
			if other != nil {
				report(message.Contradiction.With(d.sentence, other.sentence, other.label))
			}
		}
	}
	return findings
}

// Import returns the first line that asks for another file's text in the way of CLAUDE.md, or "".
func (r *Rule) Import() string {
	if !strings.HasPrefix(r.Body, "@") && !strings.Contains(r.Body, "\n@") {
		return ""
	}
	for line := range Lines(r.Body) {
		text := strings.TrimSpace(line.Text)
		if !line.Code && strings.HasPrefix(text, "@") && !strings.Contains(text, " ") && hasRuleEnding(text) {
			return text
		}
	}
	return ""
}

// A directive is a sentence that demands or forbids one thing.
type directive struct {
	thing                    string // the sentence without its modal word, so that its conditions are a part of it
	forbids                  bool
	sentence, heading, label string
}

// A stance holds on one occasion, since what is said for another may be an exception to it.
type stance struct {
	occasion, thing string
	forbids         bool
}

// stances has the first directive that took each stance.
type stances map[stance]*directive

// add records a directive, and returns the earlier one that it contradicts, or nil.
func (all stances) add(occasion string, d *directive) *directive {
	if own := (stance{occasion, d.thing, d.forbids}); all[own] == nil {
		all[own] = d
	}
	return all[stance{occasion, d.thing, !d.forbids}]
}

var (
	listMarkers = Lazily(`^\s*(?:[-*+>]\s+|\d+[.)、]\s*)*`)
	sentenceEnd = Lazily(`[.;!](?:\s|$)|[。；！]`)
	clauseEnd   = Lazily(`[,，]\s*(?:and |but )?`)
)

func directivesOf(s Subject) (all []*directive) {
	const maxSentence = 300
	heading := ""
	for line := range Lines(s.Body) {
		if level, title := line.Heading(); level > 0 {
			heading = title
		}
		if line.Code || lacksModal(line.Text) {
			continue
		}
		for _, clause := range clauses(line.Text) {
			clause = strings.TrimSpace(clause)
			before, m, after := cutModal(clause)
			opensList := strings.HasSuffix(clause, ":") || strings.HasSuffix(clause, "：")
			if m.word == "" || !lacksModal(after) || len(clause) > maxSentence || opensList {
				continue
			}
			if after = normalWords(after); after != "" {
				all = append(all, &directive{normalWords(before) + "|" + after, m.forbids, clause, heading, s.Label})
			}
		}
	}
	return all
}

// clauses cuts a line into sentences, and parts "always X, never Y".
// A clause with no modal word may be a condition, so then its sentence stays whole.
func clauses(line string) (all []string) {
	for _, sentence := range sentenceEnd().Split(line[len(listMarkers().FindString(line)):], -1) {
		if parts := clauseEnd().Split(sentence, -1); slices.ContainsFunc(parts, lacksModal) {
			all = append(all, sentence)
		} else {
			all = append(all, parts...)
		}
	}
	return all
}

// A modal is a word that demands or forbids.
type modal struct {
	word    string
	forbids bool
}

// modals lists the words by their first byte, each before any that it begins with.
var modals = sync.OnceValue(func() *[256][]modal {
	var table [256][]modal
	add := func(forbids bool, words ...string) {
		for _, word := range words {
			table[word[0]] = append(table[word[0]], modal{word, forbids})
			table[strings.ToUpper(word)[0]] = table[word[0]]
		}
	}
	add(true, "must not", "mustn't", "mustn’t", "must never", "never", "do not", "don't", "don’t")
	add(true, "禁止", "严禁", "不得", "不要", "不准", "切勿")
	add(false, "must always", "must", "always", "必须", "务必", "一定要", "始终", "总是")
	return &table
})

// cutModal cuts text around its first modal word, in any letter case.
// Every line of every rule passes through it, and a regular expression took most of a check.
func cutModal(text string) (before string, m modal, after string) {
	table := modals()
	for i := range len(text) {
		if table[text[i]] == nil || inWord(text, i) {
			continue
		}
		for _, m := range table[text[i]] {
			if end := i + len(m.word); end <= len(text) && strings.EqualFold(text[i:end], m.word) && !inWord(text, end) {
				return text[:i], m, text[end:]
			}
		}
	}
	return text, modal{}, ""
}

func lacksModal(text string) bool {
	_, m, _ := cutModal(text)
	return m.word == ""
}

// inWord reports whether an offset lies between two characters of an English word.
func inWord(text string, i int) bool {
	return i > 0 && i < len(text) && syntax.IsWordChar(rune(text[i-1])) && syntax.IsWordChar(rune(text[i]))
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
	isFiller := func(word string) bool { return slices.Contains([]string{"you", "the", "a", "an", "please"}, word) }
	return strings.Join(slices.DeleteFunc(strings.Fields(chineseFillers.Replace(text)), isFiller), "")
}
