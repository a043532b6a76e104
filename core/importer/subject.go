package importer

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"rulesfs/core/rule"
)

// A rule is about a technology if its file's name, its folder or its title has a word that its text treats as the name
// of one: it imports or installs that, or writes it as a proper noun. In doubt it is general, and stays awake.

// maxRun is how many words a name may have.
const maxRun = 4

// subjectOf returns the `uses` for a collection's rule, or nil if it is not about a technology.
func subjectOf(folder, file string, r *rule.Rule) []string {
	t := readText(r)
	stem, _, _ := strings.Cut(strings.TrimSuffix(file, path.Ext(file)), ".instructions")
	names := t.namesIn(stem, true)
	for folders := strings.Split(folder, "/"); len(folders) > 0 && names == nil; folders = folders[:len(folders)-1] {
		names = t.namesIn(folders[len(folders)-1], true)
	}
	if names == nil {
		names = t.namesIn(t.title, false)
	}
	var languages, others []string
	for _, name := range names {
		if rule.TechnologyOf(rule.Key(rule.Words(name)...)).Kind >= rule.Language {
			languages = append(languages, name)
		} else {
			others = append(others, name)
		}
	}
	switch {
	case others == nil: // any of several languages will do
		return languages
	case len(languages) == 1:
		return []string{strings.Join(names, " + ")}
	}
	return []string{strings.Join(others, " + ")}
}

// A text is a rule's, in the parts that say different things of a word.
type text struct {
	title    string
	confined bool   // it is for some files only
	prose    string // without headings, code and emphasis, whose letter case means nothing
	code     string // as words
	packages string // the same, of what it imports or installs
}

var patterns = sync.OnceValue(func() (p struct{ span, emphasis, imports, word *regexp.Regexp }) {
	p.span = regexp.MustCompile("`[^`]+`")
	p.emphasis = regexp.MustCompile(`\*\*[^*]*\*\*|https?://\S+|^[\s*\d.-]*[\w /&-]{0,40}:`)
	p.imports = regexp.MustCompile(`(?m)(?:\bfrom |\brequire[ (]+|^\s*import )["']([@\w][\w./@-]*)["']|` +
		`^\s*(?:from (\w+)\S* import|import (\w+)(?:[\w.]*(?: as \w+|;)?$)|use (\w+)::)|` +
		`\b(?:npm|pnpm|yarn|bun|pip3?|uv|poetry|cargo|composer|gem|go|pub) (?:install|i|add|require|get)((?: [@\w./-]+)+)`)
	p.word = regexp.MustCompile(`\p{Han}+|[^\p{Han}]+`)
	return p
})

func readText(r *rule.Rule) text {
	const looked = 64 << 10
	t, p := text{confined: r.Globs != nil}, patterns()
	var prose, code, packages strings.Builder
	for line := range rule.Lines(rule.Clip(r.Body, looked)) {
		switch level, title := line.Heading(); {
		case line.Code:
			code.WriteString(line.Text + "\n")
		case level == 0:
			code.WriteString(strings.ReplaceAll(strings.Join(p.span.FindAllString(line.Text, -1), "\n"), "`", "") + "\n")
			prose.WriteString(p.emphasis.ReplaceAllString(p.span.ReplaceAllString(line.Text, "_"), ".") + "\n")
		case t.title == "":
			t.title = title
		}
	}
	for _, groups := range p.imports.FindAllStringSubmatch(code.String(), -1) {
		for name := range strings.FieldsSeq(strings.Join(groups[1:], " ")) {
			packages.WriteString(" " + strings.Join(rule.Words(name), " ") + " \n")
		}
	}
	if t.title == "" && r.Title != string(r.Name) {
		t.title = r.Title
	}
	t.prose, t.code, t.packages = prose.String(), " "+strings.Join(rule.Words(code.String()), " ")+" ", packages.String()
	return t
}

// namesIn returns the technologies that a label names, each as it is to be written. A title is a sentence, so it
// needs more proof than a name that was chosen for the rule.
func (t text) namesIn(label string, chosen bool) (names []string) {
	words, keys := wordsOf(label), map[string]bool{}
	alone := chosen && len(slices.DeleteFunc(slices.Clone(words), isFiller)) == 1
	for len(words) > 0 {
		run := min(maxRun, len(words))
		for run > 1 && !t.isName(words[:run]) {
			run--
		}
		key := rule.Key(words[:run]...)
		if !keys[key] && (run > 1 || t.isWordAName(words[0], alone, chosen)) {
			names, keys[key] = append(names, strings.Join(words[:run], "-")), true
		}
		words = words[run:]
	}
	return names
}

// wordsOf parts a label. Chinese has no spaces, so there it takes the names that it knows.
func wordsOf(label string) (words []string) {
	for _, part := range patterns().word.FindAllString(label, -1) {
		letters := []rune(part)
		if !unicode.Is(unicode.Han, letters[0]) {
			words = append(words, rule.Words(part)...)
			continue
		}
		for start := 0; start < len(letters); start++ {
			for end := min(len(letters), start+8); end > start; end-- {
				if name := string(letters[start:end]); rule.TechnologyOf(name).Title != "" {
					words, start = append(words, name), end-1
					break
				}
			}
		}
	}
	return words
}

// isName reports whether several words are one name: React Native, but not React Hooks.
func (t text) isName(words []string) bool {
	first, last := rule.TechnologyOf(rule.Key(words[0])), words[len(words)-1]
	switch whole := rule.TechnologyOf(rule.Key(words...)); {
	case whole.Title != "":
		return whole.Key != first.Key || !isFiller(last) && len(words) == 2
	case isFiller(words[0]) || isFiller(last) || first.Kind >= rule.Language:
		return false
	case rule.TechnologyOf(rule.Key(last)).Kind >= rule.Language:
		return false
	case strings.Contains(t.packages, " "+strings.Join(words, " ")+" "),
		strings.Contains(t.packages, " "+strings.Join(words, "")+" "):
		return true
	}
	proper, common := t.uses(words)
	isCoined := func(word string) bool { return !isGeneral(word) }
	return first.Kind != rule.Framework && slices.ContainsFunc(words, isCoined) && proper >= 2 && proper > 2*common &&
		(t.confined || strings.Contains(t.code, " "+words[0]+" "))
}

// isWordAName is told whether the word is all that its label says.
func (t text) isWordAName(word string, alone, chosen bool) bool {
	proper, common := t.uses([]string{word})
	isProper := proper > 0 && proper > common
	switch known := rule.TechnologyOf(rule.Key(word)).Title != ""; {
	case isGeneral(word) && (!known || hasWord(generalWords, word)):
		return false
	case known && !hasWord(everydayWords, word):
		return chosen || proper+common > 0 || t.confined || len(t.prose) < 200
	case known:
		return alone || isProper || t.confined && common == 0
	case strings.Contains(t.packages, " "+word+" "):
		return true
	case !chosen:
		return isProper && proper >= 3 && strings.Contains(t.code, " "+word+" ")
	case alone && t.confined:
		return isProper || common == 0
	}
	return isProper && (t.confined || strings.Contains(t.code, " "+word+" "))
}

// uses counts how often the prose has some words with a capital where no sentence begins, and how often with none.
// Among Chinese, any word in Latin letters is a name.
func (t text) uses(words []string) (proper, common int) {
	pattern := regexp.MustCompile(`(?i)\b` + strings.Join(words, `[ .-]?`) + `\b`) // words have only letters and digits
	for _, at := range pattern.FindAllStringIndex(t.prose, 100) {
		written, before := t.prose[at[0]:at[1]], []rune(strings.TrimRight(t.prose[max(0, at[0]-8):at[0]], " "))
		last := '\n'
		if len(before) > 0 {
			last = before[len(before)-1]
		}
		switch {
		case unicode.Is(unicode.Han, last) || written[1:] != strings.ToLower(written[1:]):
			proper++
		case written == strings.ToLower(written):
			common++
		case unicode.IsLetter(last) || strings.ContainsRune(",(/", last):
			proper++
		}
	}
	return proper, common
}
