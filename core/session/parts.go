package session

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	partMark     = "\n[Part %d of %d. The parts may come in any order. Within a priority, the earlier part wins.]\n"
	continuation = "\n## [%s] %.200s, continued\n\n"
)

// A part is as much as one hook can send.
type part struct {
	Text   string   `json:"text,omitempty"`
	Keys   []string `json:"keys,omitempty"` // of the holdings that it completes
	Record record   `json:"record"`         // for delivered.md, without its rules
}

// enterAll puts holdings in one of the ledger's places, as waiting, and returns the part that completes them all.
func (all Holdings) enterAll(holdings []*Holding, r record) part {
	p := part{Record: r}
	for _, h := range holdings {
		if h.Key != "" {
			all.enter(h)
			p.Keys = append(p.Keys, h.Key)
		}
	}
	return p
}

// queue enters holdings for the agent's history, and queues their text.
func (l *Ledger) queue(opening string, holdings []*Holding, limit int, r record) {
	l.History.enterAll(holdings, r)
	for _, p := range split(opening, holdings, limit) {
		p.Record, r.Lacking = r, nil
		l.Waiting = append(l.Waiting, p)
	}
}

// sendPart takes the next part from the queue, or all of them if there is no limit.
func (l *Ledger) sendPart(o Occasion) string {
	if l.unsaved { // hooks that run side by side cannot take turns, so each sends its own part
		l.Waiting = l.Waiting[min(o.Position, len(l.Waiting)):]
	}
	var texts []string
	for len(l.Waiting) > 0 && (len(texts) == 0 || o.Limit == 0) {
		next := l.Waiting[0]
		l.Waiting, texts = l.Waiting[1:], append(texts, next.Text)
		l.give(next, l.History)
		if o.Call != nil {
			l.markUnread(next, o)
		}
	}
	return strings.Join(texts, "\n")
}

// give records that a part is going out. Of the rules of the prompt, gotPrompt tells delivered.md.
func (l *Ledger) give(p part, place Holdings) {
	for _, key := range p.Keys {
		if h := place[key]; h != nil {
			h.Given = time.Now()
			if h.Cause != (Cause{}) {
				p.Record.add(h)
			}
		}
	}
	if len(p.Record.Rules) > 0 || len(p.Record.Lacking) > 0 || p.Record.Denied {
		l.records = append(l.records, p.Record)
	}
}

// join returns the text of some holdings, or "" if there are none.
func join(opening string, holdings []*Holding) string {
	if len(holdings) == 0 {
		return ""
	}
	texts := []string{opening}
	for _, h := range holdings {
		texts = append(texts, h.Text)
	}
	return strings.TrimLeft(strings.Join(texts, ""), "\n")
}

// split returns parts of at most limit bytes, each of which makes sense alone. 0 is no limit.
func split(opening string, holdings []*Holding, limit int) []part {
	whole := join(opening, holdings)
	if whole == "" {
		return nil
	}
	if limit == 0 || len(whole) <= limit {
		only := part{Text: whole}
		for _, h := range holdings {
			only.Keys = append(only.Keys, h.Key)
		}
		return []part{only}
	}
	if len(opening) > limit/4 {
		opening = continuedOpening // the user's heading would crowd out the rules
	}
	room := limit - len(opening) - len(fmt.Sprintf(partMark, 9999, 9999))
	parts := []part{{}}
	for _, h := range holdings {
		for _, piece := range pieces(h, room) {
			if len(parts[len(parts)-1].Text)+len(piece) > room {
				parts = append(parts, part{})
			}
			parts[len(parts)-1].Text += piece
		}
		parts[len(parts)-1].Keys = append(parts[len(parts)-1].Keys, h.Key)
	}
	for i := range parts {
		parts[i].Text = opening + fmt.Sprintf(partMark, i+1, len(parts)) + parts[i].Text
	}
	return parts
}

// pieces cuts a text that no part can hold at line ends, or inside a line that is too long for that.
func pieces(h *Holding, room int) (all []string) {
	heading, rest, tier := "", h.Text, "Note"
	if h.Name != "" {
		tier = strings.ToUpper(h.Tier.String())
	}
	for len(heading)+len(rest) > room {
		end := room - len(heading)
		if lineEnd := strings.LastIndexByte(rest[:end], '\n'); lineEnd > end/2 {
			end = lineEnd + 1
		}
		for !utf8.RuneStart(rest[end]) {
			end--
		}
		all, rest = append(all, heading+rest[:end]), rest[end:]
		heading = fmt.Sprintf(continuation, tier, cmp.Or(h.Label, "The list"))
	}
	return append(all, heading+rest)
}
