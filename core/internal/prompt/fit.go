package prompt

import "rulesfs/core/internal/rule"

// A fitter hands out the budget to rules as they come, highest first.
type fitter struct {
	Options
	capacity   int       // what a rule could have if it were alone
	room       int       // what is left
	closedFrom rule.Tier // rules of this tier and lower are omitted
	overflowed bool      // in summarize mode, some rule did not fit
}

func newFitter(opt Options, capacity int) *fitter {
	return &fitter{Options: opt, capacity: capacity, room: capacity, closedFrom: rule.Lowest + 1}
}

func (f *fitter) fit(e entry) (string, State) {
	switch {
	case e.Disabled:
		return "", Disabled
	case e.Problem != nil:
		return "", Unreadable
	case e.Body == "":
		return "", Empty
	case e.Trigger != nil:
		return "", Dormant
	case e.Tier >= f.closedFrom:
		return "", Omitted
	}
	text, state := f.choose(e)
	f.room -= len(text)
	return text, state
}

func (f *fitter) choose(e entry) (string, State) {
	if f.Overflow == "drop" && !e.Summary && len(e.Body) > f.MaxRuleBytes {
		return "", Omitted
	}
	text, state := f.wanted(e)
	if len(text) <= f.room {
		return text, state
	}
	switch {
	case f.Overflow == "drop":
		if len(text) <= f.capacity {
			f.closedFrom = e.Tier + 1
		}
		return "", Omitted
	case f.Overflow == "summarize" && state != Summarized:
		f.overflowed = true
		return f.choose(e)
	}
	f.closedFrom = rule.Highest
	if state != Summarized {
		if text = e.cutToFit(f.room, f.MaxRuleBytes); text != "" {
			return text, Truncated
		}
	}
	return "", Omitted
}

// wanted returns the form that the rule takes when there is room.
func (f *fitter) wanted(e entry) (string, State) {
	switch {
	case e.Summary || f.overflowed:
		return e.summary(), Summarized
	case len(e.Body) > f.MaxRuleBytes:
		return e.cut(head(e.Body, f.MaxRuleBytes)), Truncated
	}
	return e.block(e.Body), Included
}
