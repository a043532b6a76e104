package importer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"rulesfs/core/rule"
)

// maxRun is how many words a name may have.
const maxRun = 3

// mentions count how a text writes a word, or a few of them joined.
type mentions struct {
	proper   int // with a capital where no sentence begins, or among Chinese
	capitals int // of those, as an acronym
	common   int // in lower case, in prose
	code     int
	imported int // or installed, or called a library; or it keeps its lower case at the start of a title
	other    int // in a heading or the like, where its letter case says nothing
}

// A text is how one rule writes some words.
type text struct {
	wanted    map[string]*mentions // the words, with all that they start with
	words     map[string]mentions
	technical bool // it is for some files only, has source code, or speaks of a language or framework
	confined  bool // the first of those
}

var imports = rule.Lazily(`(?:\bfrom |\brequire[ (]+|^\s*import )["']([@\w][\w./@-]*)["']|` +
	`^\s*(?:from (\w+)\S* import|import (\w+)[\w.]*(?: as \w+|;)?$|use (\w+)::)|` +
	`\b(?:npm|pnpm|yarn|bun|pip3?|uv|poetry|cargo|composer|gem|go|pub) (?:install|i|add|require|get)((?: [@\w./-]+)+)`)

func readText(r *rule.Rule, wanted map[string]*mentions) text {
	const looked = 32 << 10
	t := text{wanted, map[string]mentions{}, r.Globs != nil, r.Globs != nil}
	for line := range rule.Lines(rule.Clip(r.Body, looked)) {
		level, title := line.Heading()
		if line.Code {
			t.readCode(line.Text)
			continue
		}
		parts := strings.Split(line.Text, "`")
		for i := 1; i < len(parts); i += 2 {
			t.readCode(parts[i])
			parts[i] = "_"
		}
		t.readProse(strings.Join(parts, ""), level > 0)
		if first := latinWords(title); level == 1 && len(first) > 1 && isLower(first[0].text) && !isLower(title) {
			t.count(first[:1], func(m *mentions, _ []word) { m.imported++ })
		}
	}
	if r.Title != string(r.Name) {
		t.readProse(r.Title, false)
	}
	return t
}

// A word is a run of Latin letters and digits.
type word struct {
	text       string
	start, end int
}

func latinWords(line string) (words []word) {
	start := 0
	for i := range len(line) + 1 {
		if i < len(line) && line[i] < utf8.RuneSelf && (unicode.IsLetter(rune(line[i])) || unicode.IsDigit(rune(line[i]))) {
			continue
		}
		if i > start {
			words = append(words, word{line[start:i], start, i})
		}
		start = i + 1
	}
	return words
}

func isLower(text string) bool { return !strings.ContainsFunc(text, unicode.IsUpper) }

// isTheLibrary is for what stands round a name in "the pandas library", or "the Python requests library".
func isTheLibrary(before, after string) bool {
	if !strings.HasPrefix(after, " library") {
		return false
	}
	words := strings.Fields("- - " + before)
	last := len(words) - 1
	return words[last] == "the" || words[last-1] == "the" && technologyOf(words[last]).Kind == rule.Language
}

func isDotted(rest string) bool {
	return len(rest) > 1 && rest[0] == '.' && unicode.IsLetter(rune(rest[1]))
}

// count has each wanted run of words counted.
func (t *text) count(words []word, add func(m *mentions, run []word)) {
	for first := range words {
		var joined strings.Builder
		for end := first + 1; end <= min(first+maxRun, len(words)); end++ {
			joined.WriteString(strings.ToLower(words[end-1].text))
			key := joined.String()
			if t.wanted[key] == nil {
				break
			}
			m := t.words[key]
			add(&m, words[first:end])
			t.words[key] = m
		}
	}
}

func (t *text) readCode(line string) {
	words := latinWords(line)
	t.count(words, func(m *mentions, _ []word) { m.code++ })
	if strings.HasPrefix(strings.TrimSpace(line), "```") && len(words) > 0 {
		t.technical = t.technical || technologyOf(words[0].text).Kind == rule.Language
	}
	for _, w := range words {
		if !rule.HasWord("from import require use install i add get", w.text) {
			continue
		}
		for _, groups := range imports().FindAllStringSubmatch(line, -1) {
			for name := range strings.FieldsSeq(strings.Join(groups[1:], " ")) {
				if owner, rest, _ := strings.Cut(name, "/"); owner == "@" || strings.HasPrefix(rest, "internal/") {
					continue // a folder of the example's own
				}
				t.count(latinWords(name), func(m *mentions, _ []word) { m.imported++ })
				t.technical = true
			}
		}
		return
	}
}

func (t *text) readProse(line string, isHeading bool) {
	words := latinWords(line)
	isProper := func(first, last word) bool {
		head := strings.TrimRight(line[:first.start], " *")
		before, _ := utf8.DecodeLastRuneInString(head)
		after, _ := utf8.DecodeRuneInString(strings.TrimLeft(line[last.end:], " *"))
		inList := before == ',' || before == ':' && (after == ',' || after == utf8.RuneError)
		inSentence := inList || unicode.IsLetter(before) && isLower(head[strings.LastIndexByte(head, ' ')+1:])
		isMixed := !isLower(first.text[1:]) && first.text != strings.ToUpper(first.text)
		return unicode.Is(unicode.Han, before) || unicode.Is(unicode.Han, after) || isMixed ||
			!isLower(first.text) && inSentence && !isHeading
	}
	t.count(words, func(m *mentions, run []word) {
		switch first, last := run[0], run[len(run)-1]; {
		case isTheLibrary(line[:first.start], line[last.end:]):
			m.imported++
		case isLower(first.text) != isLower(last.text) || strings.ContainsAny(line[first.start:last.end], ",:/("):
			m.other++
		case isProper(first, last):
			if m.proper++; first.text == strings.ToUpper(first.text) {
				m.capitals++
			}
		case strings.HasSuffix(line[:first.start], "/") || isLower(first.text) && isDotted(line[last.end:]):
			m.code++ // a path or an address
		case isLower(first.text) && !isHeading:
			m.common++
		default:
			m.other++
		}
	})
	for _, w := range words {
		if !t.technical && !isLower(w.text) && isProper(w, w) {
			kind := rule.TechnologyOf(strings.ToLower(w.text)).Kind
			t.technical = kind == rule.Framework || kind == rule.Language
		}
	}
}
