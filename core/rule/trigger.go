package rule

import (
	"fmt"
	"slices"
	"strings"

	"rulesfs/core/message"
)

// A Trigger keeps a rule out of the prompt until a tool call matches it.
type Trigger struct {
	Reject bool

	match, unless []pattern
}

// Matches tries one trigger on a call's text. To bound the cost of many, try them all on one Call.
func (t *Trigger) Matches(call string) bool { return NewCall(call).Fires(t) }

// String describes the trigger; it is "" for none.
func (t *Trigger) String() string {
	if t == nil {
		return ""
	}
	return fmt.Sprintf("match %q unless %q reject %t", t.match, t.unless, t.Reject)
}

func (r *Rule) readTrigger(h header) {
	match, hasMatch := h.find("match")
	unless, hasUnless := h.find("unless")
	reject, hasReject := h.find("reject")
	if !hasMatch && !hasUnless && !hasReject {
		return
	}
	var err error
	if r.Trigger, err = r.newTrigger(match, unless, reject); err != nil {
		r.warn(message.BadTrigger.With(message.Of(err).Map(oneLine)))
	}
}

func (r *Rule) newTrigger(match, unless, reject field) (*Trigger, error) {
	if err := checkLength(slices.Concat(match.values, unless.values)); err != nil {
		return nil, err
	}
	var t Trigger
	var matchErr, unlessErr, rejectErr error
	t.match, matchErr = r.readPatterns(match)
	t.unless, unlessErr = r.readPatterns(unless)
	t.Reject, rejectErr = readReject(reject)
	if matchErr == nil && len(t.match) == 0 {
		matchErr = message.NoMatchEntry
	}
	if err := message.Join(message.TriggerFaults, matchErr, unlessErr, rejectErr, t.checkProgramSize()); err != nil {
		return nil, err
	}
	return &t, nil
}

func (r *Rule) readPatterns(f field) ([]pattern, error) {
	if f.garbled {
		return nil, message.EntriesNotAList.With(f.key())
	}
	var patterns []pattern
	for _, text := range f.values {
		p := pattern{text: text, literal: text}
		expression, isRegexp := strings.CutPrefix(text, "re:")
		switch {
		case strings.TrimSpace(expression) == "":
			return nil, message.EmptyEntry.With(f.key())
		case strings.IndexAny(text, "“‘【「［") == 0:
			r.warn(message.FullWidthQuotes.With(text))
		case isRegexp:
			var err error
			if p, err = regexpPattern(text, expression); err != nil {
				return nil, err
			}
		}
		if strings.ContainsAny(text, "，、") {
			r.warn(message.FullWidthComma.With(text))
		} else if !f.list && !isRegexp && strings.Contains(text, ",") {
			r.warn(message.NoBrackets.With(text, text))
		}
		patterns = append(patterns, p)
	}
	return patterns, nil
}

func readReject(f field) (bool, error) {
	switch strings.ToLower(f.text()) {
	case "true", "yes", "on", "是":
		return true, nil
	case "", "false", "no", "off", "否":
		return false, nil
	}
	return false, message.BadReject.With(f.text())
}
