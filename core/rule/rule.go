// Package rule turns the bytes of one rule file into a Rule, and splices a priority into them.
//
// Everything here is a pure function. Parsing never fails: what is doubtful becomes a warning on
// the Rule, and what is illegible becomes its Problem, so that one file cannot block the others.
package rule

import (
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/message"
)

const (
	maxTitle = 200
	// How far into a file a line such as "priority: 0" is taken for a header gone astray.
	strayPriorityLines = 10
)

// A Rule is one parsed rule file. It is immutable.
type Rule struct {
	// Each change has these read for every rule, so they share one line of the processor's cache.
	Body     string   // no header, no outer blank lines, LF line ends
	Problem  error    // why the rule cannot be rendered
	Trigger  *Trigger // nil if it waits for none
	Globs    *Globs   // nil if it has none, or they match everything or cannot be read
	Tier     Tier
	Mode     Mode
	Disabled bool

	HasPriority      bool // the header names the tier
	MarkedAlways     bool // the header says `alwaysApply: true` or its like, which beats Globs
	Summary          bool
	headerInConflict bool

	File      string // its path in the rules directory
	Name      Name
	Title     string
	AppliesTo string // its globs, as the model is shown them
	Warnings  []error
	sortKey   string
}

// Unreadable returns the rule for a file that has no bytes to offer.
func Unreadable(file string, cause error) *Rule {
	r := Parse(file, "")
	r.Problem = cause
	return r
}

// Parse reads a rule file.
func Parse(file, raw string) *Rule {
	text, err := Text(raw)
	if m := findMerge(text); m != nil {
		return m.parse(file, text, err)
	}
	return parseText(file, text, err)
}

func blank(file string) *Rule {
	name := NameOf(file)
	return &Rule{File: file, Name: name, Disabled: string(name) != file, Tier: Default, Title: string(name), sortKey: sortKey(name)}
}

func parseText(file, text string, textErr error) *Rule {
	r := blank(file)
	h, body, headerErr := split(text)
	r.readPriority(h, text)
	if r.Problem = textErr; textErr == nil {
		r.Problem = headerErr
	}
	if r.Problem != nil {
		return r
	}
	if r.Body = trimBlankLines(body); h.above != "" && r.Body != "" {
		r.Body = h.above + "\n" + r.Body
	}
	r.readTitle(h)
	r.readRender(h)
	r.readMode(h)
	r.readTrigger(h)
	if len(h.strays) > 0 {
		r.warn(message.LineInHeader.With(h.start + slices.Min(h.strays) + 1))
	}
	if second, _, _ := split(body); slices.ContainsFunc(second.fields, field.steers) {
		r.warn(message.SecondHeader)
	}
	if h.start == 0 && len(r.Warnings) == 0 {
		r.findLateHeader(text)
	}
	if r.Body == "" && (r.Tier == Highest || r.Trigger != nil) {
		r.warn(message.TextIsGone)
	}
	return r
}

// findLateHeader warns of globs or a trigger in a header that has a title, or anything but a comment, above it.
func (r *Rule) findLateHeader(text string) {
	for line := range Lines(text) {
		if line.Number > strayPriorityLines {
			return
		}
		if line.Code || strings.TrimSpace(line.Text) != "---" {
			continue
		}
		if late, _, _ := split(text[line.Offset:]); slices.ContainsFunc(late.fields, func(f field) bool { return f.steers() || f.namesFiles() }) {
			r.warn(message.LateHeader.With(line.Number))
			return
		}
	}
}

func (r *Rule) warn(cause error) { r.Warnings = append(r.Warnings, cause) }

func (r *Rule) readPriority(h header, text string) {
	for _, f := range h.fields {
		if f.key() != "priority" {
			continue
		}
		switch tier, err := ParseTier(f.text()); {
		case !r.HasPriority:
			r.Tier, r.HasPriority = tier, true
			if err != nil {
				r.warn(message.CountsAsTier.With(err, tier))
			}
		case tier != r.Tier:
			r.warn(message.SecondPriority.With(h.start+f.line+1, r.Tier))
		}
	}
	if r.HasPriority {
		return
	}
	for line := range Lines(text) {
		if line.Number > strayPriorityLines {
			return
		}
		if !line.Code && meansPriority(line.Text) {
			r.warn(message.StrayPriority.With(line.Number))
			return
		}
	}
}

// meansPriority spots a priority that is misspelt, in the wrong syntax or outside a closed header.
func meansPriority(line string) bool {
	key, value, ok := cutKey(strings.Replace(line, "=", ":", 1))
	key = field{written: key}.key()
	if !ok || !strings.HasPrefix(key, "pri") && !strings.HasSuffix(key, "rity") {
		return false
	}
	_, err := ParseTier(strings.TrimSuffix(readValue(value).text(), ","))
	return err == nil && key != "security" && key != "severity"
}

func (r *Rule) readTitle(h header) {
	description, _ := h.find("description")
	title := oneLine(description.text())
	for line := range Lines(r.Body) {
		if title != "" {
			break
		}
		_, title = line.Heading()
	}
	if len(title) > maxTitle {
		title = Clip(title, maxTitle) + "…"
	}
	if title != "" {
		r.Title = title
	}
}

func (r *Rule) readRender(h header) {
	f, _ := h.find("render")
	r.Summary = strings.EqualFold(f.text(), "summary")
	if !r.Summary && f.text() != "" && !strings.EqualFold(f.text(), "full") {
		r.warn(message.BadRender.With(Clip(f.text(), 40)))
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// trimBlankLines keeps the first line's indent, which may make it code.
func trimBlankLines(text string) string {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	blank := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	return text[strings.LastIndexByte(text[:blank], '\n')+1:]
}
