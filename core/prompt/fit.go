package prompt

import (
	"cmp"
	"strings"

	"rulesfs/core/rule"
)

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

// fit returns a rule's text in the prompt, its state and the reason for that.
func (f *fitter) fit(e *Entry) (string, State, reason) {
	switch r := e.Rule; {
	case e.Place == rule.Disabled && r.Disabled:
		return "", Disabled, disabled
	case e.Place == rule.Disabled:
		return "", Disabled, disabledHere
	case r.Problem != nil:
		return "", Unreadable, unreadable
	case r.Body == "":
		return "", Empty, noText
	case !e.awake && e.IsUnused():
		return "", Dormant, unused
	case !e.awake && r.Trigger != nil && e.Tier != rule.Highest:
		return "", Dormant, awaitsTrigger
	case !e.awake && e.mode == rule.ByFile && e.source.Here.Unmatched.Has(r.Globs):
		return "", Dormant, noMatch
	case e.Tier >= f.closedFrom:
		return "", Omitted, overBudget
	}
	text, state, why := f.choose(e)
	f.room -= len(text)
	return text, state, why
}

func (f *fitter) choose(e *Entry) (string, State, reason) {
	text, state, why := f.wanted(e)
	switch {
	case f.Overflow == "drop" && state == Truncated:
		return "", Omitted, tooLong
	case len(text) <= f.room:
		return text, state, why
	case f.Overflow == "drop":
		if len(text) <= f.capacity {
			f.closedFrom = e.Tier + 1
		}
		return "", Omitted, overBudget
	case f.Overflow == "summarize" && state != Summarized:
		f.overflowed = true
		return f.choose(e)
	}
	f.closedFrom = rule.Highest
	if state != Summarized {
		if text = e.cutToFit(f.room, f.MaxRuleBytes); text != "" {
			return text, Truncated, overBudget
		}
	}
	return "", Omitted, overBudget
}

// wanted returns the form that the rule takes when there is room.
func (f *fitter) wanted(e *Entry) (string, State, reason) {
	switch body := e.Rule.Body; {
	case e.line != none:
		return e.summary(), Summarized, e.line
	case f.overflowed:
		return e.summary(), Summarized, overBudget
	case len(body) > f.MaxRuleBytes:
		return e.cut(head(body, f.MaxRuleBytes)), Truncated, tooLong
	}
	return e.block(e.Rule.Body), Included, none
}

// minCut is the least of a rule that is worth showing.
const minCut = 200

const cutMark = "[Cut here for length. The whole rule is in "

func (e *Entry) cut(kept string) string { return e.block(kept) + cutMark + e.path() + "]\n" }

// cutToFit returns the rule cut to room bytes, label and mark included, or "" if too little would stay.
func (e *Entry) cutToFit(room, maxKept int) string {
	// Escapes and a closing fence depend on where the cut falls, so shrink until all of it fits.
	for limit := min(room-len(e.cut("")), maxKept, len(e.Rule.Body)-1); limit >= minCut; {
		kept := head(e.Rule.Body, limit)
		if len(kept) < minCut {
			break
		}
		text := e.cut(kept)
		if len(text) <= room {
			return text
		}
		limit = min(len(kept)-1, limit-(len(text)-room))
	}
	return ""
}

// Quote returns a rule's text for a message of its own, cut if it is longer than the budget.
func Quote(r *rule.Rule, path string, opt Options) string {
	limit := max(minCut, min(opt.Budget, opt.MaxRuleBytes))
	if len(r.Body) <= limit {
		return escapeBody(r.Body) + rule.Closer(r.Body)
	}
	kept := head(r.Body, limit)
	return escapeBody(kept) + rule.Closer(kept) + "\n" + cutMark + escapeField(cmp.Or(r.Kept, path)) + "]"
}

// head cuts body, which is longer than limit, at a line end, or inside a line too long to allow that.
func head(body string, limit int) string {
	if end := strings.LastIndexByte(body[:limit+1], '\n'); end >= minCut {
		return body[:end]
	}
	return rule.Clip(body, limit)
}
