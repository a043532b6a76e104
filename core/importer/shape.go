package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// A form is how a source was asked to become rules. An update repeats it.
type form struct{ split, summary bool }

// A part is one rule that a source becomes.
type part struct {
	*source
	section string // tells it from the other parts of a split source
	text    string
	rule    *rule.Rule // of text, under the name that it is to have
	here    *rule.Rule // its copy from an earlier import, if any
	twin    *rule.Rule // another rule that says the same, if any
	result  Result
}

// shape makes the parts of a source.
func (src *source) shape(name rule.Name, link bool) (err error) {
	src.name, src.linked = name, link && !src.altered && src.under == ""
	if src.linked && src.tier != src.parsed.Tier {
		return message.Invalid(errors.New("a link cannot differ from its source, and import never changes a source; link it as it is, then move or edit the rule"))
	}
	text := src.raw
	if link && !src.linked {
		src.remarks = append(src.remarks, "copied, since a link cannot differ from its source")
	}
	onRequest := src.parsed.Mode == rule.OnRequest && src.parsed.Tier != rule.Highest && !src.parsed.Summary
	switch {
	case src.linked:
		src.remarks = append(src.remarks, "linked; moving or saving the rule writes to the source")
		if onRequest {
			src.remarks = append(src.remarks, "it is manual or on request, but only a workspace's prompt shortens a link")
		}
		src.addPart("", text)
		return nil
	case onRequest:
		src.remarks = append(src.remarks, "it is manual or on request, so it costs one line")
	}
	if onRequest || src.form.summary && !src.parsed.Summary {
		text, err = rule.AsSummary(text)
	}
	if err == nil && src.under != "" {
		text, err = src.confine(text)
	}
	if err == nil {
		text, err = src.withTier(text, src.tier)
	}
	if err == nil {
		src.cut(text)
	}
	return err
}

// withTier also replaces a number of the source's own scale that happens to clamp to the right tier, and would be warned of.
func (src *source) withTier(text string, tier rule.Tier) (_ string, err error) {
	if src.offScale() {
		if text, err = rule.WithTier(text, (tier+1)%(rule.Lowest+1)); err != nil {
			return "", err
		}
	}
	return rule.WithTier(text, tier)
}

func (src *source) cut(text string) {
	if !src.form.split {
		src.addPart("", text)
		return
	}
	header, rest := parted(text)
	sections, count := Split(rule.Parse("", rule.DefaultHeader+rest).Body), map[string]int{}
	if len(sections) == 1 {
		src.remarks = append(src.remarks, "it has no # headings to split at")
	}
	for _, section := range sections {
		first, _, _ := strings.Cut(section, "\n")
		count[first]++
		src.addPart(fmt.Sprint(count[first], " ", rule.Clip(first, 200)), header+strings.TrimRight(section, "\n")+"\n")
	}
}

// parted returns a file's header with any comment above it, or else the default one, and the text below.
func parted(raw string) (header, rest string) {
	text, _ := rule.Text(raw)
	header = rule.HeaderOf(raw)
	return header, strings.TrimPrefix(text, header)
}

func (src *source) addPart(section, text string) {
	src.parts = append(src.parts, &part{source: src, section: section, text: text, rule: rule.Parse(string(src.name), text)})
}

// confine makes a subfolder's rule apply to that folder alone. There, "always" means for each of its files.
func (src *source) confine(text string) (string, error) {
	folder, own := asPattern(src.under), src.parsed.Globs.Patterns()
	if src.parsed.MarkedAlways {
		own = nil
	}
	var patterns []string
	for _, pattern := range own {
		pattern, subtracts := strings.CutPrefix(strings.ReplaceAll(pattern, `\`, "/"), "!")
		if pattern = within(folder, pattern); subtracts {
			pattern = "!" + pattern
		}
		patterns = append(patterns, pattern)
	}
	if !slices.ContainsFunc(patterns, func(p string) bool { return !strings.HasPrefix(p, "!") }) {
		patterns = slices.Insert(patterns, 0, folder+"/**")
	}
	src.remarks = append(src.remarks, "for "+src.under+"/ only")
	text, err := rule.WithGlobs(text, patterns)
	if err != nil {
		return "", err
	}
	return rule.WithoutAlways(text)
}

func within(folder, pattern string) string {
	anchored := strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/")
	switch {
	case strings.HasPrefix(anchored, folder+"/"): // written from the root already
		return anchored
	case strings.Contains(strings.TrimSuffix(pattern, "/"), "/"):
		return folder + "/" + anchored
	}
	return folder + "/**/" + pattern
}

// asPattern puts ? for each character of a folder's path that a pattern or a list of them gives a meaning.
func asPattern(folder string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune("/-_.@#", r) {
			return r
		}
		return '?'
	}, folder)
}
