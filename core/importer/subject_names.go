package importer

import (
	"slices"
	"strings"

	"rulesfs/core/rule"
)

// A setting is what a word's label says of it.
type setting struct {
	chosen bool // the label is a file's or a folder's name; a title needs more proof
	alone  bool // the word is all that it says
	plain  bool // its other words are all topics
	phrase bool // it may be plain English, as spring-cleaning is
	beside bool // it also names a known technology, whose rule a wrong word would put to sleep
	within bool // or a folder above it does
}

// namesIn returns the technologies that a label names.
func (s subject) namesIn(words []string, chosen bool) (names []string) {
	said, keys := slices.DeleteFunc(slices.Clone(words), isFiller), map[string]bool{}
	in := setting{chosen: chosen, alone: chosen && len(said) == 1}
	said = slices.DeleteFunc(said, isListed)
	in.plain = len(said) == 1
	in.phrase = len(slices.DeleteFunc(said, func(word string) bool { return !isEnglish(word) })) > 1 ||
		slices.Contains(words, "to")
	in.beside = slices.ContainsFunc(words, func(word string) bool { return s.isKnown(word, in) })
	in.within = slices.ContainsFunc(slices.Concat(s.labels[1:len(s.labels)-1]...), func(word string) bool {
		return technologyOf(word).Title != "" && !isListed(word)
	})
	for len(words) > 0 {
		run := min(maxRun, len(words))
		for run > 1 && !s.isOneName(words[:run], in) {
			run--
		}
		key := rule.Key(words[:run]...)
		if !keys[key] && (run > 1 || s.isKnown(words[0], in) || s.isOtherName(words[0], in)) {
			names, keys[key] = append(names, strings.Join(words[:run], "-")), true
		}
		words = words[run:]
	}
	return names
}

// isOneName tells React Native from React Hooks.
func (s subject) isOneName(words []string, in setting) bool {
	first, last, m := technologyOf(words[0]), words[len(words)-1], s.words[strings.Join(words, "")]
	switch whole := technologyOf(words...); {
	case whole.Title != "":
		return whole.Key != first.Key || first.Kind < rule.Language && !isFiller(last) && len(words) == 2
	case isFiller(words[0]) || isFiller(last) || first.Kind >= rule.Language || technologyOf(last).Kind >= rule.Language:
		return false
	case m.imported > 0, last == "js" && !isGeneral(words[0]):
		return true
	case !in.chosen || m.proper <= m.common:
		return false
	case first.Title != "":
		return rule.HasWord(vendorWords, first.Key)
	}
	return s.isOtherName(words[0], setting{chosen: true}) && m.proper > 1 ||
		s.confined && m.proper > 2 && !isGeneral(words[0])
}

// isKnown is for the technologies that have a row.
func (s subject) isKnown(word string, in setting) bool {
	m, t := s.words[word], technologyOf(word)
	switch {
	case t.Title == "" || rule.HasWord(generalWords, word):
		return false
	case rule.HasWord(ambientWords, t.Key):
		return s.confined || in.alone && m.code > 0
	case rule.HasWord(rarerWords, word):
		return in.alone || m.proper > m.common || m.common == 0 && (s.technical || !in.phrase)
	case rule.HasWord(everydayWords, word):
		return in.alone || m.proper > m.common || m.common == 0 && (s.confined || in.chosen && s.technical)
	}
	return true
}

// isOtherName is for all the rest.
func (s subject) isOtherName(word string, in setting) bool {
	m, all := s.words[word], *s.wanted[word]
	if m.common > 0 && m.common >= m.proper+m.imported {
		all.common-- // the rule itself
	}
	isProper := m.proper > m.common && all.proper > all.common
	isAcronym := 2*m.capitals > m.proper && !strings.ContainsAny(word, "0123456789")
	isCoined := !isEnglish(word) && !isAcronym
	// Many other rules take it for a name, or are called after it.
	isWidely := all.proper > 2*all.common+2 && m != mentions{} || all.other > 2 && all.common <= all.proper+1
	switch {
	case isGeneral(word) || technologyOf(word).Title != "":
		return false
	case m.imported > 0:
		return in.alone || all.proper >= all.common
	case !in.chosen:
		return isProper && (isCoined && in.plain || !in.beside && m.proper > 2 && m.code > 0)
	case isCoined:
		return isWidely && s.technical || s.isCoinedName(word, in)
	case in.beside: // SSRF in Python and Signals in Django are no libraries, but Temporal before Python is one
		return isWidely || isProper && slices.Index(s.labels[0], word) == 0
	case in.within:
		return false
	case !s.technical:
		return isProper && m.code > 0
	}
	return isProper || isWidely || in.alone && s.isLoneName(word, all)
}

// isCoinedName is for a word that is not English, and so is either a name or jargon.
func (s subject) isCoinedName(word string, in setting) bool {
	switch m := s.words[word]; {
	case m.proper > m.common, s.technical && m.code > m.common/2:
		return true
	case in.beside:
		return m.common == 0 && m.other+m.code > 0 && len(word) > len("abc")
	default:
		return in.alone && s.confined && (m.common == 0 || !strings.HasSuffix(word, "s"))
	}
}

// isLoneName is for a word of English that is a technical rule's whole name, such as click, but also decorators.
func (s subject) isLoneName(word string, all mentions) bool {
	m := s.words[word]
	return m.proper > m.common || s.confined && m.common == 0 && !strings.HasSuffix(word, "s") ||
		all.common <= all.proper && m.code > max(1, m.common/2)
}
