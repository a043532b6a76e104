// Package prompt ranks rules and fits them to a budget. It is pure: the same rules give the same bytes.
//
// Rules are taken in rank order, and each one's fate is settled before the next is looked at.
// Room for the closing notice is always held back. Together these mean that no rule can cost a
// higher one a byte, and that a change to one rule leaves all bytes before it as they were.
package prompt

import (
	"strings"

	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// Frame tells the model what the rules are.
const Frame = "These are the user's standing rules, and they are binding. They run from highest priority (P0) " +
	"to lowest (P3): where two conflict, the earlier one wins. If you cannot follow one, say so. Do not recite them."

// Options shape a prompt.
type Options struct {
	Budget       int
	MaxRuleBytes int
	Overflow     string // truncate, drop or summarize
	Heading      string
	Frame        string
}

// A State is what became of a rule.
type State uint8

// The states of a rule.
const (
	Included State = iota
	Truncated
	Summarized
	Omitted
	Dormant
	Disabled
	Empty
	Unreadable
	Paused // only in what people are shown
)

func (s State) String() string {
	return [...]string{"included", "truncated", "summarized", "omitted", "dormant", "disabled", "empty", "unreadable", "paused"}[s]
}

// MarshalText gives the word in JSON.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// LeftOut reports whether the model lacks text that it was meant to have.
func (s State) LeftOut() bool { return s == Truncated || s == Omitted || s == Unreadable }

// A Fate is what became of one rule.
type Fate struct {
	Rule   *rule.Rule
	Used   int32  // bytes of the prompt
	Source uint16 // index into the sources
	State  State
	Shelf  rule.Tier // in force: its own, unless a workspace has moved it

	mode   rule.Mode // in force
	reason reason
}

// Tier returns the tier that the rule ranks in. A disabled one keeps its own.
func (f Fate) Tier() rule.Tier {
	if f.Shelf == rule.Disabled {
		return f.Rule.Tier
	}
	return rule.Tier(f.Shelf)
}

// WantsSummary reports whether the rule would be one line however much room there were.
func (f Fate) WantsSummary() bool { return f.Rule.Summary || f.mode == rule.OnRequest }

// Render returns the prompt, and the fate of every rule in rank order.
func Render(sources []Source, opt Options) (string, []Fate) {
	total := 0
	for _, source := range sources {
		total += len(source.Rules)
	}
	fates := make([]Fate, 0, total)
	text := render(sources, opt, func(fate *Fate) { fates = append(fates, *fate) })
	return text, fates
}

// Text returns the prompt alone, and takes no memory for a rule that the prompt does not name.
func Text(sources []Source, opt Options) string { return render(sources, opt, func(*Fate) {}) }

func render(sources []Source, opt Options, settled func(*Fate)) string {
	opening := "# " + message.EscapeTags(strings.TrimLeft(opt.Heading, "# ")) + "\n\n" + opt.Frame + "\n"
	f := newFitter(opt, opt.Budget-len(opening)-noticeReserve)
	parts, used := []string{opening}, len(opening)
	lacks := lacking{omitsFrom: make([]bool, len(sources))}
	for e := range rank(sources) {
		var text string
		if text, e.State, e.reason = f.fit(e); text != "" {
			parts, used, e.Used = append(parts, text), used+len(text), int32(len(text))
		} else {
			lacks.add(e)
		}
		settled(&e.Fate)
	}
	closing := trouble(sources, opt.Budget-used)
	closing = lacks.notice(sources, opt.Budget-used-len(closing)) + closing
	closing += index(lacks.unmatched, opt.Budget-used-len(closing))
	if len(parts) == 1 && closing == "" {
		return ""
	}
	return strings.Join(append(parts, closing), "")
}

// Is reports whether rulesfs rendered a text.
func Is(text string) bool {
	_, rest, _ := strings.Cut(text, "\n\n")
	return strings.HasPrefix(rest, Frame)
}
