package importer

import (
	"path"
	"slices"
	"strings"
	"unicode"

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
	for i := 0; names == nil && i < len(s.labels); i++ {
		// A language's folder may also hold a page on commits.
		if isFolder := i > 0 && i < len(s.labels)-1; !isFolder || s.mayBeOn(s.labels[i]) {
			names = s.namesIn(s.labels[i], i < len(s.labels)-1)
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
	case others == nil && names != nil: // any of several languages will do, and a title may name more
		for _, name := range s.namesIn(s.labels[len(s.labels)-1], false) {
			isNamed := func(other string) bool { return technologyOf(other).Key == technologyOf(name).Key }
			if technologyOf(name).Kind == rule.Language && !slices.ContainsFunc(languages, isNamed) {
				languages = append(languages, name)
			}
		}
		return languages
	case others == nil:
		return nil
	case len(languages) == 1:
		return []string{strings.Join(names, " + ")}
	}
	return []string{strings.Join(others, " + ")}
}

func (s subject) mayBeOn(folder []string) bool {
	isAbout := func(word string) bool { return rule.HasWord(stacklessWords, word) }
	isMentioned := func(word string) bool { return s.words[word] != mentions{} }
	return !slices.ContainsFunc(s.labels[0], isAbout) || slices.ContainsFunc(folder, isMentioned)
}

func technologyOf(words ...string) rule.Technology {
	return rule.TechnologyOf(rule.Key(rule.Words(strings.Join(words, " "))...))
}

// namesIn returns the technologies that a label names. A title needs more proof than a name chosen for the rule.
func (s subject) namesIn(words []string, chosen bool) (names []string) {
	alone, keys := chosen && len(slices.DeleteFunc(slices.Clone(words), isFiller)) == 1, map[string]bool{}
	beside := chosen && slices.ContainsFunc(words, func(word string) bool { return s.isKnown(word, alone, chosen) })
	for len(words) > 0 {
		run := min(maxRun, len(words))
		for run > 1 && !s.isOneName(words[:run], chosen) {
			run--
		}
		key := rule.Key(words[:run]...)
		if !keys[key] && (run > 1 || s.isKnown(words[0], alone, chosen) || s.isCoined(words[0], alone, beside, chosen)) {
			names, keys[key] = append(names, strings.Join(words[:run], "-")), true
		}
		words = words[run:]
	}
	return names
}

// isOneName tells React Native from React Hooks.
func (s subject) isOneName(words []string, chosen bool) bool {
	first, last, m := technologyOf(words[0]), words[len(words)-1], s.words[strings.Join(words, "")]
	switch whole := technologyOf(words...); {
	case whole.Title != "":
		return whole.Key != first.Key || first.Kind < rule.Language && !isFiller(last) && len(words) == 2
	case isFiller(words[0]) || isFiller(last) || first.Kind >= rule.Language || technologyOf(last).Kind >= rule.Language:
		return false
	case m.imported > 0, last == "js" && !isGeneral(words[0]):
		return true
	}
	if !chosen || !s.technical || first.Kind == rule.Framework || m.proper <= max(m.common, 1) {
		return false
	}
	return s.isKnown(words[0], false, chosen) || s.isCoined(words[0], false, false, chosen) ||
		s.confined && m.proper > 2 && first.Title == ""
}

// isKnown is for the technologies that have a row. It is told whether the word is all that its label says.
func (s subject) isKnown(word string, alone, chosen bool) bool {
	m := s.words[word]
	switch {
	case technologyOf(word).Title == "" || isListed(word):
		return false
	case rule.HasWord(rarerWords, word):
		return alone || m.proper >= m.common
	case rule.HasWord(everydayWords, word):
		return alone && len(word) > 1 || m.proper > m.common || m.common == 0 && (s.confined || chosen && s.technical)
	}
	return true
}

// isCoined is for all others. It is also told whether the label names a known one.
func (s subject) isCoined(word string, alone, beside, chosen bool) bool {
	m, all := s.words[word], *s.wanted[word]
	if m.common > 0 && m.common >= m.proper+m.imported {
		all.common-- // the rule itself
	}
	isProper := m.proper > m.common && all.proper > all.common
	isAcronym, isFamily := 2*m.capitals > m.proper && !strings.ContainsAny(word, "0123456789"), all.other > 2
	switch {
	case isGeneral(word) || technologyOf(word).Title != "":
		return false
	case m.imported > 0:
		return alone || all.proper >= all.common
	case beside && isAcronym && !isFamily: // SSRF in Python is no library
		return false
	case !chosen:
		return isProper && m.proper > 2 && m.code > 0
	case !s.technical && !beside:
		return isProper && m.code > 0
	case isProper, alone && m.proper > m.common, all.proper > 2*all.common+1, isFamily && all.common <= all.proper+1:
		return true
	case alone && s.confined && m.common == 0:
		return true
	}
	isOnlyAName := beside && m.common == 0 && all.common == 0 && m.code+m.other > 1
	return isOnlyAName || all.common <= all.proper && m.code > max(1, m.common/2)
}
