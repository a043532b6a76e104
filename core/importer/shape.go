package importer

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// A part is one rule that a source becomes.
type part struct {
	*source
	section string // tells it from the other parts of a split source
	text    string
	rule    *rule.Rule // of text, under the name that it is to have
	result  Result     // has no Rule while the part is new
	isTwin  bool       // that Rule says the same, but is not its copy from an earlier import
}

// rename changes the rule in place, since other parts may have it as their twin.
func (p *part) rename(name rule.Name) {
	*p.rule = *rule.Parse(rule.Address{Tier: p.rule.Address().Tier, Name: name}.File(), p.text)
}

func (src *source) addPart(name rule.Name, section, text string) {
	p := &part{source: src, section: section, text: text, rule: rule.Parse(string(name), text)}
	if src.off != "" {
		p.rule = rule.Parse(string(name)+rule.DisabledSuffix, text)
	}
	p.result.Source, src.parts = src.path, append(src.parts, p)
}

// shape makes the parts of a source. One that was imported before stays split or whole, and stays a summary.
func (run *run) shape(src *source) error {
	src.split, src.summary = run.Split, run.Summary
	if src.setAside != "" && run.Split && len(src.earlier) > 0 && !src.earlier[0].split {
		src.earlier[0].copy, src.earlier = nil, nil // it was connect that chose to keep it whole; see takeOver
	}
	if len(src.earlier) > 0 {
		src.split, src.summary = src.earlier[0].split, src.earlier[0].summary || run.Summary
	}
	name, err := src.ownName(run.Options)
	if err != nil {
		return err
	}
	if src.setAside != "" && run.Link {
		return errors.New("connect has set it aside, and made a rule of its text; leave out --link")
	}
	if link := (run.Link || src.stays) && len(src.earlier) == 0; link && !src.altered && src.under == "" {
		return src.shapeLink(name)
	} else if link {
		src.note("copied, since a link cannot differ from its source")
	}
	text, err := src.editHeader()
	if err != nil {
		return err
	}
	if run.Shared {
		text = src.linksFrom(disk.Resolve(run.dir.Path), name.Folder(), text)
	}
	if !src.split {
		src.addPart(name, "", text)
		return nil
	}
	header, rest := rule.CutHeader(text)
	all, count := sections(rule.Parse("", rule.DefaultHeader+rest).Body), map[string]int{}
	if len(all) == 1 {
		src.note("it has no # headings to split at")
	}
	for _, section := range all {
		first, _, _ := strings.Cut(section, "\n")
		count[first]++
		src.addPart(name, fmt.Sprint(count[first], " ", rule.Clip(first, 200)), header+strings.TrimRight(section, "\n")+"\n")
	}
	return nil
}

func (src *source) shapeLink(name rule.Name) error {
	if src.tier != src.parsed.Tier {
		return errors.New("a link cannot differ from its source, and import never changes a source; " +
			"link it as it is, then move or edit the rule")
	}
	src.note("linked; moving or saving the rule writes to the source")
	if src.onRequest() {
		src.note("it is manual or on request, but only a workspace's prompt shortens a link")
	}
	src.linked = true
	src.addPart(name, "", src.raw)
	return nil
}

func (src *source) onRequest() bool {
	return src.parsed.Mode == rule.OnRequest && src.parsed.Tier != rule.Highest && !src.parsed.Summary
}

// editHeader returns the source's bytes with the render, globs and priority that its copy is to have.
func (src *source) editHeader() (text string, err error) {
	text = src.raw
	if src.onRequest() {
		src.note("it is manual or on request, so it costs one line")
	}
	if src.onRequest() || src.summary && !src.parsed.Summary {
		text, err = rule.AsSummary(text)
	}
	if err == nil && src.under != "" {
		src.note("for %s/ only", src.under)
		text, err = rule.WithGlobs(text, src.confinedGlobs())
	}
	if err == nil && src.uses != nil && !src.split {
		if narrowed, err := rule.WithUses(text, src.uses); err == nil { // else it only applies more widely
			text = narrowed
		}
	}
	if err == nil && src.makesWay {
		src.note("it is for all files, after a repository's main rules")
		text, err = rule.WithGlobs(text, []string{"**/*"})
	}
	if err == nil && src.offScale() { // such a number may clamp to the right tier, and would stay to be warned of
		text, err = rule.WithTier(text, (src.tier+1)%(rule.Lowest+1))
	}
	if err != nil {
		return "", err
	}
	return rule.WithTier(text, src.tier)
}

// confinedGlobs make a subfolder's rule apply to that folder alone. There, "always" means for each of its files.
func (src *source) confinedGlobs() (patterns []string) {
	folder := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune("/-_.@#", r) {
			return r
		}
		return '?' // a pattern, or a list of them, may give it a meaning
	}, src.under)
	if src.parsed.MarkedAlways {
		return []string{folder + "/**"}
	}
	for _, written := range src.parsed.Globs.Patterns() {
		pattern, subtracts := strings.CutPrefix(strings.ReplaceAll(written, `\`, "/"), "!")
		switch anchored := strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/"); {
		case strings.HasPrefix(anchored, folder+"/"): // written from the root already
			pattern = anchored
		case strings.Contains(strings.TrimSuffix(pattern, "/"), "/"):
			pattern = folder + "/" + anchored
		default:
			pattern = folder + "/**/" + pattern
		}
		if subtracts {
			pattern = "!" + pattern
		}
		patterns = append(patterns, pattern)
	}
	if !slices.ContainsFunc(patterns, func(p string) bool { return !strings.HasPrefix(p, "!") }) {
		patterns = slices.Insert(patterns, 0, folder+"/**")
	}
	return patterns
}

// sections cuts a body before each main heading. The main level is the highest at which there are two
// headings or more, so a lone title does not count. Joined, the sections are the body.
func sections(body string) (all []string) {
	var count [7]int
	for line := range rule.Lines(body) {
		level, _ := line.Heading()
		count[level]++
	}
	main, start := 0, 0
	for level := 6; level >= 1; level-- {
		if count[level] >= 2 || count[level] == 1 && main == 0 && level > 1 {
			main = level
		}
	}
	for line := range rule.Lines(body) {
		if level, _ := line.Heading(); level > 0 && level <= main && strings.TrimSpace(body[start:line.Offset]) != "" {
			all, start = append(all, body[start:line.Offset]), line.Offset
		}
	}
	return append(all, body[start:])
}

// ownName returns the name that a source's rule has unless another has it, or its rank asks for a prefix.
func (src *source) ownName(options Options) (rule.Name, error) {
	base, folder := Name(src.path), options.Into
	if src.oversized {
		folder = path.Join(folder, rule.LastFolder)
	}
	if options.Tree {
		for element := range strings.SplitSeq(path.Join(src.under, src.folder), "/") {
			if element = strings.TrimLeft(element, "."); rule.IsFile(element) {
				element = strings.ReplaceAll(element, ".", "-")
			}
			folder = path.Join(folder, element)
		}
	} else if src.under != "" {
		base = strings.ReplaceAll(src.under, "/", "-") + "-" + base
	}
	stem := rule.Clip(strings.TrimSuffix(base, path.Ext(base)), rule.MaxStem)
	if folder != "" && rule.IsDocument(base) { // which is no rule in a folder
		stem = strings.ReplaceAll(stem, ".", "-") + "-rule"
	}
	if folder != "" && !rule.IsFolder(folder) {
		return "", fmt.Errorf("it would lie more than %d folders deep; "+
			"import its folder by itself, or leave out --tree and --into", rule.MaxDepth)
	}
	return rule.ParseName(path.Join(folder, stem+path.Ext(base)))
}
