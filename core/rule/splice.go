package rule

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"rulesfs/core/message"
)

const utf8BOM = "\ufeff"

var errUnspliceable = message.Invalid(message.HeaderTooIntricate)

// WithTier returns a rule file's bytes with its priority line set, and every other line as it was.
// Bytes that give this tier already come back unchanged.
func WithTier(raw string, tier Tier) (string, error) {
	before := Parse("", raw)
	if before.Tier == tier {
		return raw, nil
	}
	return splice(raw, before, setting("priority", strconv.Itoa(int(tier))), func(r *Rule) { r.Tier = tier })
}

// AsSummary returns a rule file's bytes with `render: summary` set.
func AsSummary(raw string) (string, error) {
	return splice(raw, Parse("", raw), setting("render", "summary"), func(r *Rule) { r.Summary = r.Problem == nil })
}

// WithGlobs returns a rule file's bytes with these patterns in place of any that it had, under the key that it used.
func WithGlobs(raw string, patterns []string) (string, error) {
	quoted := make([]string, len(patterns))
	for i, pattern := range patterns {
		quoted[i] = strconv.Quote(strings.ReplaceAll(pattern, `\`, "/"))
	}
	list := "[" + strings.Join(quoted, ", ") + "]"
	alone := Parse("", "---\nglobs: "+list+"\n---\nx")
	if len(alone.Warnings) > 0 {
		return "", message.Invalid(alone.Warnings[0])
	}
	change := func(h header, lines []string) []string {
		first := slices.IndexFunc(h.fields, field.namesFiles)
		if first < 0 {
			return h.set(lines, "globs", list)
		}
		for _, f := range slices.Backward(h.fields[first+1:]) {
			if f.namesFiles() {
				lines = h.replace(lines, f, "[]")
			}
		}
		return h.replace(lines, h.fields[first], list)
	}
	return splice(raw, Parse("", raw), change, func(r *Rule) {
		text, _ := Text(raw)
		if h, _, _ := split(text); r.Problem == nil {
			r.AppliesTo, r.Globs = alone.AppliesTo, alone.Globs
			r.Mode = h.mode(r.Globs, len(patterns) > 0)
		}
	})
}

// An edit changes the lines of a file that has this header.
type edit func(h header, lines []string) []string

func setting(key, value string) edit {
	return func(h header, lines []string) []string { return h.set(lines, key, value) }
}

// splice makes an edit, then parses the result to prove that it had the intended effect and no other.
func splice(raw string, before *Rule, change edit, intended func(*Rule)) (string, error) {
	if before.Problem != nil && !errors.Is(before.Problem, errNotUTF8) {
		return "", before.Problem
	}
	if before.headerInConflict {
		return "", errHeaderInConflict
	}
	text, _ := Text(raw)
	h, _, _ := split(text)
	spliced := strings.Join(change(h, rawLines(decode(raw))), "")
	if strings.HasPrefix(raw, utf8BOM) {
		spliced = utf8BOM + spliced
	}
	want := *before
	intended(&want)
	if !Parse("", spliced).meansTheSame(&want) {
		return "", errUnspliceable
	}
	return spliced, nil
}

func (r *Rule) meansTheSame(other *Rule) bool {
	return r.Tier == other.Tier && r.Summary == other.Summary && r.Body == other.Body && r.Title == other.Title &&
		r.AppliesTo == other.AppliesTo && r.Mode == other.Mode && r.Trigger.String() == other.Trigger.String() && errors.Is(r.Problem, other.Problem)
}

// set returns the file's lines, each with its own line end, after setting key.
func (h header) set(lines []string, key, value string) []string {
	eol := "\n"
	if len(lines) > 0 && lineEnd(lines[0]) != "" {
		eol = lineEnd(lines[0])
	}
	newLine := key + ": " + value + eol
	f, found := h.find(key)
	switch {
	case h.start == 0:
		return slices.Insert(lines, 0, "---"+eol, newLine, "---"+eol)
	case len(h.fields) == 0:
		return slices.Insert(lines, h.start, newLine)
	case !found:
		first := min(h.start+h.fields[0].line, len(lines)-1)
		return slices.Insert(lines, first, indent(lines[first])+newLine)
	}
	return h.replace(lines, f, value)
}

func (h header) replace(lines []string, f field, value string) []string {
	at := min(h.start+f.line, len(lines)-1)
	end := at + 1
	if _, old, ok := cutKey(lines[at]); ok && (old == "" || strings.ContainsAny(old[:1], "|>") || f.namesFiles()) {
		end = valueEnd(lines, at) // the old value stands on the lines below
	}
	return slices.Replace(lines, at, end, replaceValue(lines[at], f.written, value))
}

// replaceValue keeps the key as it was spelt, and the comment after the value.
func replaceValue(line, key, value string) string {
	old := `(?:[^#\r\n]*[^#\s])?`
	if _, _, startsWithKey := cutKey(line); !startsWithKey || strings.HasSuffix(strings.TrimSpace(line), "}") {
		old = `[^,}\r\n]*` // one entry of a {flow: mapping}
	}
	match := compiled(`(` + regexp.QuoteMeta(key) + `[` + quotes + `]?)[\pZ\t]*[:：]` + old).FindStringSubmatchIndex(line)
	if match == nil {
		return line
	}
	rest := line[match[1]:]
	if strings.HasPrefix(rest, "#") {
		rest = " " + rest
	}
	return line[:match[3]] + ": " + value + rest
}

var lastCompiled atomic.Pointer[regexp.Regexp]

// compiled keeps the last pattern, since a folder's move asks for the same one in each rule.
func compiled(pattern string) *regexp.Regexp {
	last := lastCompiled.Load()
	if last == nil || last.String() != pattern {
		last = regexp.MustCompile(pattern)
		lastCompiled.Store(last)
	}
	return last
}

// rawLines splits text after each LF, CRLF or lone CR.
func rawLines(text string) []string {
	var lines []string
	for text != "" {
		end := strings.IndexAny(text, "\r\n") + 1
		switch {
		case end == 0:
			end = len(text)
		case strings.HasPrefix(text[end-1:], "\r\n"):
			end++
		}
		lines, text = append(lines, text[:end]), text[end:]
	}
	return lines
}

func lineEnd(line string) string { return line[len(strings.TrimRight(line, "\r\n")):] }
