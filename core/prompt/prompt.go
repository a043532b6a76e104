// Package prompt ranks rules and fits them to a budget. It does no I/O, and the same rules give the same bytes.
//
// A Prompt is a list of entries, one for each rule. Its text, its status and the difference between two prompts all
// come from those. Each rule's state is settled before the next is looked at, and room for the closing notes is always
// held back. So no rule can cost a higher one a byte, and a change to one leaves all bytes before it as they were.
package prompt

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strings"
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

// Opening returns what stands before the first rule.
func (o Options) Opening() string {
	return "# " + escapeField(strings.TrimLeft(o.Heading, "# ")) + "\n\n" + o.Frame + "\n"
}

// A Prompt is what a model is told. As JSON it is stored with a pinned session.
type Prompt struct {
	Opening string        `json:"opening"`
	Entries []Entry       `json:"entries"`           // the rules in rank order, with text or without
	Notes   []Entry       `json:"notes,omitempty"`   // what closes it
	Lacking map[State]int `json:"lacking,omitempty"` // how many enabled rules have no text
	Options Options       `json:"options"`

	sources []Source
}

// String returns the text.
func (p Prompt) String() string {
	parts := []string{p.Opening}
	for e := range p.Shown() {
		parts = append(parts, e.Text)
	}
	return strings.Join(parts, "")
}

// Shown yields the rules that have text, and then the notes.
func (p Prompt) Shown() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for _, entries := range [][]Entry{p.Entries, p.Notes} {
			for i := range entries {
				if entries[i].Text != "" && !yield(entries[i]) {
					return
				}
			}
		}
	}
}

// Compact returns the prompt without the rules that have no text.
func (p Prompt) Compact() Prompt {
	p.Entries = slices.DeleteFunc(slices.Clone(p.Entries), func(e Entry) bool { return e.Text == "" })
	return p
}

// Encode returns the prompt as it passes from the mount to a hook: a line of JSON, and then the texts of its entries,
// which would take most of the time to quote and unquote.
func (p Prompt) Encode() string {
	head, texts := encoded{Prompt: p}, []string{"", "\n"}
	head.Entries = slices.Clone(p.Entries)
	for i, e := range p.Entries {
		texts, head.Sizes, head.Entries[i].Text = append(texts, e.Text), append(head.Sizes, len(e.Text)), ""
	}
	line, _ := json.Marshal(head) // nothing in it can fail
	texts[0] = string(line)
	return strings.Join(texts, "")
}

type encoded struct {
	Prompt
	Sizes []int
}

// Decode undoes Encode.
func Decode(text string) (Prompt, error) {
	var head encoded
	line, texts, _ := strings.Cut(text, "\n")
	if err := json.Unmarshal([]byte(line), &head); err != nil {
		return Prompt{}, err
	}
	for i := range head.Entries {
		if i >= len(head.Sizes) || head.Sizes[i] > len(texts) {
			return Prompt{}, io.ErrUnexpectedEOF
		}
		head.Entries[i].Text, texts = texts[:head.Sizes[i]], texts[head.Sizes[i]:]
	}
	return head.Prompt, nil
}

// Render returns the prompt, with an entry for every rule.
func Render(sources []Source, opt Options) Prompt { return render(sources, rank(sources), opt, true) }

// RenderShown is Render that takes no memory for a rule that has no text in the prompt.
func RenderShown(sources []Source, opt Options) Prompt {
	return render(sources, rank(sources), opt, false)
}

// Only returns a prompt of some of p's entries, whatever their triggers and globs say.
func (p Prompt) Only(entries []Entry, opt Options) Prompt {
	sources := make([]Source, len(p.sources))
	for i, source := range p.sources {
		sources[i].Dir, sources[i].Waits = source.Dir, source.Waits // p itself tells of those that cannot be read
	}
	return render(sources, func(yield func(*Entry) bool) {
		for _, e := range entries {
			e.awake = true
			if !yield(&e) {
				return
			}
		}
	}, opt, true)
}

// ByRank orders the entries of one prompt, or of those that Only made of it.
func ByRank(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Tier, b.Tier), a.rank.group-b.rank.group, cmp.Compare(a.rank.claim, b.rank.claim),
		a.rank.serial-b.rank.serial)
}

// Alone returns a rule as it would be given with the whole budget to itself. It has no text if it is not in force.
func (p Prompt) Alone(e Entry) Entry {
	opt := p.Options
	opt.Overflow = "truncate"
	return p.Only([]Entry{e}, opt).Entries[0]
}

func render(sources []Source, ranked iter.Seq[*Entry], opt Options, everyRule bool) Prompt {
	p := Prompt{Opening: opt.Opening(), Lacking: map[State]int{}, Options: opt, sources: sources}
	room := opt.Budget - len(p.Opening)
	f, missing := newFitter(opt, room-noteReserve), missing{omittedFrom: make([]bool, len(sources))}
	if everyRule {
		count := 0
		for _, source := range sources {
			count += len(source.Rules)
		}
		p.Entries = make([]Entry, 0, count)
	}
	var lacking [Paused]int
	for e := range ranked {
		e.Text, e.State, e.reason = f.fit(e)
		room -= len(e.Text)
		if e.Text == "" {
			missing.add(e)
			lacking[e.State]++
		}
		if e.Text != "" || everyRule {
			p.Entries = append(p.Entries, e.named())
		}
	}
	for state, count := range lacking {
		if count > 0 && State(state) != Disabled {
			p.Lacking[State(state)] = count
		}
	}
	p.Notes = missing.notes(sources, room)
	if len(p.Notes) == 0 && room == opt.Budget-len(p.Opening) {
		p.Opening = ""
	}
	return p
}

// Is reports whether rulesfs rendered a text, so that no file of the user's is taken for one of its own.
func Is(text string) bool {
	_, rest, _ := strings.Cut(text, "\n\n")
	return strings.HasPrefix(rest, Frame)
}

// PointerStart opens the line that an agent's global file has for the rules that it lacks.
const PointerStart = "[More of the user's standing rules come from rulesfs's hook or plugin."

// IsOurs is Is, but also for a global file that has nothing but that line.
func IsOurs(text string) bool { return Is(text) || strings.HasPrefix(text, PointerStart) }
