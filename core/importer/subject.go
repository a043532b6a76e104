package importer

import (
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rulesfs/core/rule"
)

// A rule is about a technology if its file's name, its folder or its title has a word that is treated as the name of
// one: it is imported or installed, or written as a proper noun. The rest of the collection serves as a dictionary.
// In doubt the rule is general, and stays awake.

// A subject is one rule of a collection, to be judged.
type subject struct {
	// Its wanted words say how many rules of the collection write each in each way; other, how many names start with it.
	text
	rule   *rule.Rule
	labels [][]string // the words of its file's name, of each folder upward, and last of its title
}

func newSubject(folder, file string, r *rule.Rule) subject {
	stem, _, _ := strings.Cut(strings.TrimSuffix(file, path.Ext(file)), ".instructions")
	s, labels := subject{rule: r}, append(strings.Split(folder, "/"), stem)
	slices.Reverse(labels)
	for _, label := range append(labels, titleOf(r)) {
		s.labels = append(s.labels, wordsOf(label))
	}
	return s
}

// titleOf prefers a heading to a description, which often gives examples.
func titleOf(r *rule.Rule) string {
	for line := range rule.Lines(rule.Clip(r.Body, 512)) {
		if level, title := line.Heading(); level > 0 {
			return title
		}
	}
	if r.Title == string(r.Name) {
		return ""
	}
	return r.Title
}

// wordsOf parts a label. Chinese has no spaces, so there it takes the names that it knows.
func wordsOf(label string) (words []string) {
	const longest = 8
	label = strings.Join(rule.Words(rule.Clip(label, 200)), " ")
	for _, w := range latinWords(label) {
		words = append(words, w.text)
	}
	for word := range strings.FieldsSeq(choiceWords) {
		if word[0] >= utf8.RuneSelf && strings.Contains(label, word) {
			words = append(words, word)
		}
	}
	for letters := []rune(label); len(letters) > 0; letters = letters[1:] {
		for end := min(len(letters), longest); end > 0 && unicode.Is(unicode.Han, letters[0]); end-- {
			if name := string(letters[:end]); rule.TechnologyOf(name).Title != "" {
				words, letters = append(words, name), letters[end-1:]
				break
			}
		}
	}
	return words
}

// readAll finds how each subject writes the words of all their labels, and how the whole collection does.
func readAll(subjects []subject) {
	wanted := map[string]*mentions{}
	for _, s := range subjects {
		for _, words := range s.labels {
			for first := range words {
				for end := first + 1; end <= min(first+maxRun, len(words)); end++ {
					wanted[strings.Join(words[first:end], "")] = &mentions{}
				}
			}
		}
	}
	for i, s := range subjects {
		if name := s.labels[0]; len(name) > 1 {
			wanted[name[0]].other++
		}
		subjects[i].text = readText(s.rule, wanted)
		for word, m := range subjects[i].words {
			if m.proper+m.imported > m.common {
				wanted[word].proper++
			} else if m.common > 0 {
				wanted[word].common++
			}
		}
	}
}

// uses returns the values of that key, or nil if the rule is not about a technology.
func (s subject) uses() []string {
	var names, languages, others []string
	title := len(s.labels) - 1
	if isChoice(s.labels[0]) || isChoice(s.labels[title]) {
		return nil
	}
	for i := 0; names == nil && i <= title; i++ {
		if i == 0 || i == title || s.mayBeOn(s.labels[i]) {
			names = s.namesIn(s.labels[i], i < title)
		}
	}
	for _, name := range names {
		if technologyOf(name).Kind >= rule.Language {
			languages = append(languages, name)
		} else {
			others = append(others, name)
		}
	}
	switch {
	case len(languages) == 1 && others == nil: // a rule on TypeScript is often for JavaScript too
		for _, kin := range rule.ShownBy(technologyOf(names[0]).Key) {
			if kin.Kind == rule.Language && slices.Contains(s.labels[title], kin.Key) {
				names = append(names, kin.Key)
			}
		}
		return names
	case others == nil: // any of several languages will do
		return languages
	case len(languages) == 1:
		return []string{strings.Join(names, " + ")}
	}
	return []string{strings.Join(others, " + ")}
}

// mayBeOn is false for a page on commits that happens to lie in a language's folder.
func (s subject) mayBeOn(folder []string) bool {
	isAbout := func(word string) bool { return rule.HasWord(stacklessWords, word) }
	isMentioned := func(word string) bool { return s.words[word] != mentions{} }
	return !slices.ContainsFunc(s.labels[0], isAbout) || slices.ContainsFunc(folder, isMentioned)
}

func technologyOf(words ...string) rule.Technology {
	return rule.TechnologyOf(rule.Key(rule.Words(strings.Join(words, " "))...))
}
