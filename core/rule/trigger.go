package rule

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"rulesfs/core/message"
)

const (
	// What one trigger may hold, in `match` and `unless` together.
	maxEntries     = 256
	maxEntryBytes  = 8 << 10
	maxProgramSize = 2000

	// What matching may take. A step is one instruction of a regexp on one byte of a call, which is the most that
	// the search can need. Steps are counted and not timed, so that a verdict does not depend on the machine's load.
	stepsPerTrigger     = 1 << 23
	stepsPerCall        = 1 << 26
	regexpOverhead      = 4 // steps for each byte, however small the program
	literalBytesPerStep = 32
)

// A Trigger keeps a rule out of the prompt until a tool call matches it. The nil Trigger describes itself as nothing.
type Trigger struct {
	Reject bool

	match, unless []entry
}

// An entry is one item of `match` or `unless`.
type entry struct {
	text    string
	literal string                // every call that it occurs in has this
	regexp  func() *regexp.Regexp // nil if the literal is all there is to it
	size    int                   // of the regexp's program
}

// String tells triggers apart. It goes into import's stored digests, so it must not change.
func (t *Trigger) String() string {
	if t == nil {
		return ""
	}
	return fmt.Sprintf("match %q unless %q reject %t", texts(t.match, "%s"), texts(t.unless, "%s"), t.Reject)
}

// Matched lists the entries that a call has if it fires the trigger.
func (t *Trigger) Matched() string {
	if t == nil {
		return ""
	}
	return strings.Join(texts(t.match, "%s"), ", ")
}

// Wants says what a call must hold for the trigger to fire: `"pip" and "install", but not "uvx"`.
func (t *Trigger) Wants() *message.Message {
	if t == nil {
		return nil
	}
	all, none := message.Join(message.And, texts(t.match, "%q")...), message.Join(message.Or, texts(t.unless, "%q")...)
	return message.Join(message.ButNot, all, none)
}

func texts(entries []entry, format string) (all []string) {
	for _, e := range entries {
		all = append(all, fmt.Sprintf(format, e.text))
	}
	return all
}

func (r *Rule) readTrigger(h header) {
	match, unless, reject := h.get("match"), h.get("unless"), h.get("reject")
	if match.key == "" && unless.key == "" && reject.key == "" {
		return
	}
	var err error
	if r.Trigger, err = r.newTrigger(match, unless, reject.text()); err != nil {
		r.warn(message.BadTrigger.With(message.Of(err).Map(oneLine)))
	}
}

func (r *Rule) newTrigger(match, unless field, reject string) (*Trigger, error) {
	// The length comes first, since parsing has a cost of its own.
	switch all := slices.Concat(match.values, unless.values); {
	case len(all) > maxEntries:
		return nil, message.TooManyEntries.With(len(all), maxEntries)
	case len(strings.Join(all, "")) > maxEntryBytes:
		return nil, message.EntriesTooLong.With(len(strings.Join(all, "")), maxEntryBytes)
	}
	t := &Trigger{Reject: slices.Contains(yes, strings.ToLower(reject))}
	var matchErr, unlessErr, rejectErr, sizeErr error
	t.match, matchErr = r.readEntries(match)
	t.unless, unlessErr = r.readEntries(unless)
	if matchErr == nil && len(t.match) == 0 {
		matchErr = message.NoMatchEntry
	}
	if reject != "" && !t.Reject && !slices.Contains(no, strings.ToLower(reject)) {
		rejectErr = message.BadReject.With(reject)
	}
	size := 0
	for _, e := range slices.Concat(t.match, t.unless) {
		size += e.size
	}
	if size > maxProgramSize {
		sizeErr = message.TriggerTooCostly.With(size, maxProgramSize)
	}
	if err := message.Join(message.TriggerFaults, matchErr, unlessErr, rejectErr, sizeErr); err != nil {
		return nil, err
	}
	return t, nil
}

func (r *Rule) readEntries(f field) (entries []entry, err error) {
	if f.garbled {
		return nil, message.EntriesNotAList.With(f.key)
	}
	for _, text := range f.values {
		e := entry{text: text, literal: text}
		expression, isRegexp := strings.CutPrefix(text, "re:")
		switch {
		case strings.TrimSpace(expression) == "":
			return nil, message.EmptyEntry.With(f.key)
		case strings.IndexAny(text, "“‘【「［") == 0:
			r.warn(message.FullWidthQuotes.With(text))
		case isRegexp:
			if e, err = regexpEntry(text, expression); err != nil {
				return nil, err
			}
		}
		if strings.ContainsAny(text, "，、") {
			r.warn(message.FullWidthComma.With(text))
		} else if !f.list && !isRegexp && strings.Contains(text, ",") {
			r.warn(message.NoBrackets.With(text, text))
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// regexpEntry compiles nothing yet: the pattern may prove too large, and most calls lack its literal.
func regexpEntry(text, expression string) (entry, error) {
	tree, err := syntax.Parse(expression, syntax.Perl)
	if err != nil {
		return entry{}, err
	}
	compile := func() *regexp.Regexp { return regexp.MustCompile(expression) } // only parsing can fail
	return entry{text, requiredLiteral(tree), sync.OnceValue(compile), programSize(tree)}, nil
}

// programSize counts about as many instructions as an expression compiles to, without expanding its repeats.
func programSize(tree *syntax.Regexp) int {
	inner := 0
	for _, sub := range tree.Sub {
		inner += programSize(sub)
	}
	switch tree.Op {
	case syntax.OpLiteral:
		return len(tree.Rune)
	case syntax.OpConcat:
		return inner
	case syntax.OpAlternate:
		return inner + len(tree.Sub)
	case syntax.OpCapture, syntax.OpStar:
		return inner + 2
	case syntax.OpRepeat:
		return inner*tree.Min + (inner+1)*max(tree.Max-tree.Min, 1)
	}
	return inner + 1
}

// requiredLiteral returns a text that every match contains; "" always is one.
func requiredLiteral(tree *syntax.Regexp) (longest string) {
	switch tree.Op {
	case syntax.OpLiteral:
		// The replacement character also matches bytes that are not UTF-8.
		if text := string(tree.Rune); tree.Flags&syntax.FoldCase == 0 && !strings.ContainsRune(text, utf8.RuneError) {
			return text
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, sub := range tree.Sub {
			if literal := requiredLiteral(sub); len(literal) > len(longest) {
				longest = literal
			}
		}
	}
	return longest
}

// A Matcher tries triggers on one tool call, within a budget of steps. It is not safe for concurrent use.
type Matcher struct {
	text                    string
	steps, stepsThisTrigger int64
}

// NewMatcher takes a tool's name and string arguments, joined by spaces.
func NewMatcher(text string) *Matcher { return &Matcher{text: text, steps: stepsPerCall} }

// Fires reports whether a trigger matches. An entry that is too costly to look for counts in favour of firing.
func (m *Matcher) Fires(t *Trigger) bool {
	m.stepsThisTrigger = stepsPerTrigger
	missing := func(e entry) bool { return !m.has(e, true) }
	occurs := func(e entry) bool { return m.has(e, false) }
	return !slices.ContainsFunc(t.match, missing) && !slices.ContainsFunc(t.unless, occurs)
}

// has returns inDoubt if the budget cannot pay for the search.
func (m *Matcher) has(e entry, inDoubt bool) bool {
	switch length := int64(len(m.text)); {
	case e.literal != "" && !m.spend(length/literalBytesPerStep):
		return inDoubt
	case !strings.Contains(m.text, e.literal):
		return false
	case e.regexp == nil:
		return true
	case !m.spend(length * int64(e.size+regexpOverhead)):
		return inDoubt
	}
	return e.regexp().MatchString(m.text)
}

func (m *Matcher) spend(steps int64) bool {
	if steps > min(m.steps, m.stepsThisTrigger) {
		return false
	}
	m.steps -= steps
	m.stepsThisTrigger -= steps
	return true
}
