package rule

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rulesfs/core/message"
)

// WithTier returns a rule file's bytes with its priority line set, and every other line as it was.
// Bytes that give this tier already come back unchanged, as all do for Disabled, which only a file's name says.
func WithTier(raw string, tier Tier) (string, error) {
	if tier == Disabled {
		return raw, nil
	}
	before := Parse("", raw)
	if tier == before.Tier {
		return raw, nil
	}
	e := newEdit(raw, before)
	e.set("priority", strconv.Itoa(int(tier)))
	e.want.Tier = tier
	return e.result()
}

// IsOnlyATier reports whether a file is just what WithTier makes of an empty one.
func IsOnlyATier(raw string) bool {
	digit, found := cutAround(raw, "---\npriority: ", "\n---\n")
	return found && len(digit) == 1 && Tier(digit[0]-'0') <= Lowest
}

// AsSummary returns a rule file's bytes with `render: summary` set.
func AsSummary(raw string) (string, error) {
	e := newEdit(raw, Parse("", raw))
	e.set("render", "summary")
	e.want.Summary = e.want.Problem == nil
	return e.result()
}

// WithGlobs returns a rule file's bytes with these patterns in place of any that it had, under the key that it used.
// A mark of "always" would beat them, so it changes to that tool's word for "by file".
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
	e := newEdit(raw, Parse("", raw))
	byFile := map[string]string{"alwaysapply": "false", "trigger": "glob", "inclusion": "fileMatch"}
	first := slices.IndexFunc(e.fields, field.namesFiles)
	for i, f := range slices.Backward(e.fields) { // so that no edit moves a line that is yet to change
		switch {
		case i == first:
			e.replace(f, list)
		case f.namesFiles():
			e.replace(f, "[]")
		case e.want.MarkedAlways && byFile[f.key] != "" && f.line == e.get(f.key).line:
			e.replace(f, byFile[f.key])
		}
	}
	if first < 0 {
		e.set("globs", list)
	}
	e.want.AppliesTo, e.want.Mode = alone.AppliesTo, alone.Mode
	if e.saysOnRequest() && !e.want.MarkedAlways {
		e.want.Mode = OnRequest
	}
	return e.result()
}

// WithGuards returns a rule file's bytes with values added to the keys of guards. It refuses one that cannot be read.
func WithGuards(raw string, values map[string][]string) (string, error) {
	before := Parse("", raw)
	e, had, alone := newEdit(raw, before), before.Guards.Values(), "---\n"
	for _, key := range slices.Backward(GuardKeys) { // each new line goes first
		all := slices.Clone(had[string(key)])
		for _, value := range values[string(key)] {
			if !slices.Contains(all, value) {
				all = append(all, value)
			}
		}
		if len(all) > 0 {
			alone += string(key) + ": " + List(all) + "\n"
		}
		if len(all) > len(had[string(key)]) {
			e.set(string(key), List(all))
			e.header = newEdit(strings.Join(e.file, ""), before).header
		}
	}
	e.want.Guards = Parse("", alone+"---\n").Guards
	if faults := slices.Concat(before.Guards.Faults(), e.want.Guards.Faults()); len(faults) > 0 {
		return "", message.Invalid(faults[0])
	}
	if !e.want.Guards.Enforce() {
		return "", message.Invalid(message.NothingEnforced)
	}
	return e.result()
}

// List returns some values as one line of a header has them, in quotes only where YAML needs them.
func List(values []string) string {
	items := slices.Clone(values)
	for i, value := range items {
		if f, bare := readSimple("[" + value + "]"); !bare || f.values[0] != value || value == "null" {
			items[i] = strconv.Quote(value)
		}
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// An edit changes lines of a file's header, and keeps every other byte.
type edit struct {
	header
	bom  string
	file []string // its lines, each with its own line end
	want Rule     // what the file is to mean afterwards
}

func newEdit(raw string, before *Rule) *edit {
	text, _ := Text(raw)
	decoded, _ := decode(raw)
	e := &edit{header: readHeader(text), file: rawLines(decoded), want: *before}
	if strings.HasPrefix(raw, utf8BOM) {
		e.bom = utf8BOM
	}
	return e
}

// result parses the edited file, to prove that the edit had the intended effect and no other.
func (e *edit) result() (string, error) {
	raw := e.bom + strings.Join(e.file, "")
	switch got, want := Parse("", raw), e.want; {
	case want.Problem != nil && !errors.Is(want.Problem, errNotUTF8):
		return "", want.Problem
	case want.headerInConflict:
		return "", message.Invalid(message.FinishMergeFirst)
	case got.Tier != want.Tier, got.Summary != want.Summary, got.Body != want.Body, got.Title != want.Title,
		got.AppliesTo != want.AppliesTo, got.Mode != want.Mode, got.Trigger.String() != want.Trigger.String(),
		!errors.Is(got.Problem, want.Problem), got.Guards.String() != want.Guards.String(),
		got.Uses.String() != want.Uses.String():
		return "", message.Invalid(message.HeaderTooIntricate)
	}
	return raw, nil
}

func (e *edit) set(key, value string) {
	eol := "\n"
	if len(e.file) > 0 {
		eol = cmp.Or(e.file[0][len(strings.TrimRight(e.file[0], "\r\n")):], eol)
	}
	switch line := key + ": " + value + eol; {
	case e.start == 0:
		e.file = slices.Insert(e.file, 0, "---"+eol, line, "---"+eol)
	case len(e.fields) == 0:
		e.file = slices.Insert(e.file, e.start, line)
	case e.get(key).key == "":
		at := e.lineOf(e.fields[0])
		e.file = slices.Insert(e.file, at, indent(e.file[at])+line)
	default:
		e.replace(e.get(key), value)
	}
}

// lineOf stays inside the file, since YAML counts some other characters as line ends too.
func (e *edit) lineOf(f field) int { return min(e.start+f.line, len(e.file)-1) }

func (e *edit) replace(f field, value string) {
	at := e.lineOf(f)
	end := at + 1
	if _, old := cutKey(e.file[at]); old == "" || strings.IndexAny(old, "|>") == 0 || f.namesFiles() || f.list {
		_, _, end = valueAt(e.file, at) // the old value stands on the lines below
	}
	e.file = slices.Replace(e.file, at, end, replaceValue(e.file[at], f.written, value))
}

// replaceValue keeps the key as it was spelt, and the comment after the value.
func replaceValue(line, key, value string) string {
	isGap := func(r rune) bool { return r == '\t' || unicode.Is(unicode.Z, r) }
	for colon, r := range line {
		if r != ':' && r != '：' {
			continue
		}
		head, old := strings.TrimRightFunc(line[:colon], isGap), line[colon+len(string(r)):]
		if !strings.HasSuffix(strings.TrimRight(head, quotes), key) {
			continue
		}
		end := len(strings.TrimRight(upTo(old, "#\r\n"), " \t\f"))
		if list := strings.TrimSpace(old); strings.HasPrefix(list, "[") && strings.HasSuffix(list, "]") {
			end = strings.LastIndex(old, "]") + 1 // a # in it is no comment
		}
		if first, _ := cutKey(line); first == "" || strings.HasSuffix(strings.TrimSpace(line), "}") {
			end = len(upTo(old, ",}\r\n")) // one entry of a {flow: mapping}
		}
		if strings.HasPrefix(old[end:], "#") {
			value += " "
		}
		return head + ": " + value + old[end:]
	}
	return line
}

// rawLines splits text after each LF, CRLF or lone CR.
func rawLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		for {
			cr := strings.IndexByte(line, '\r') + 1
			if cr == 0 || cr == len(line) || line[cr] == '\n' {
				break
			}
			lines, line = append(lines, line[:cr]), line[cr:]
		}
		lines = append(lines, line)
	}
	return lines
}
