package core

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"rulesfs/core/message"
	"rulesfs/core/session"
)

// Delivered returns the text of delivered.md: what a session was given and when, oldest first.
func (sc *Scope) Delivered(l message.Language) string { return sc.delivered(l, slices.All) }

// DeliveredLatestFirst is Delivered in the other order.
func (sc *Scope) DeliveredLatestFirst(l message.Language) string {
	return sc.delivered(l, slices.Backward)
}

func (sc *Scope) delivered(l message.Language, order func([]session.Record) iter.Seq2[int, session.Record]) string {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n", message.DeliveredHeading.In(l))
	lines, trimmed := sc.session().Logged()
	switch {
	case len(lines) == 0:
		fmt.Fprintf(&b, "\n%s\n", message.NothingDelivered.In(l))
	case trimmed:
		fmt.Fprintf(&b, "\n%s\n", message.OnlyLatestRecords.In(l))
	}
	for _, record := range order(session.ReadRecords(lines)) {
		if "sessions/"+record.Agent == sc.catalog.Key {
			record.Agent = ""
		}
		writeRecord(&b, record, l)
	}
	return b.String()
}

func writeRecord(b *strings.Builder, r session.Record, l message.Language) {
	occasion := message.ThePrompt.With()
	if r.Tool != "" {
		occasion = message.ACallOf.With(literal(r.Tool))
	}
	if r.Denied {
		occasion = message.CallDenied.With(occasion)
	}
	if r.Agent != "" {
		occasion = message.ForAgent.With(occasion, literal(r.Agent))
	}
	fmt.Fprintf(b, "\n## %s\n\n", message.About.With(r.Time.Local().Format(time.DateTime), occasion).In(l))
	item := func(text error) { fmt.Fprintf(b, "- %s\n", l.Word(text)) }
	for _, given := range r.Rules {
		how := message.Term(given.State)
		switch {
		case given.Path != "":
			how = message.GivenForFile.With(how, literal(given.Path))
		case given.Trigger != "":
			how = message.GivenByTrigger.With(how, literal(given.Trigger))
		}
		item(message.About.With(message.Aside.With(given.Tier+" "+literal(given.Name), message.Term(given.Scope)), how))
	}
	if r.More > 0 {
		item(message.AndMore.With(r.More))
	}
	var lacking []error
	for _, state := range slices.Sorted(maps.Keys(r.Lacking)) {
		lacking = append(lacking, message.CountInState.With(r.Lacking[state], message.Term(state)))
	}
	switch {
	case len(lacking) > 0:
		item(message.NotGiven.With(message.Join(message.Items, lacking...)))
	case len(r.Rules) == 0 && r.Denied:
		item(message.CameWithOtherCall)
	case len(r.Rules) == 0:
		item(message.NoRulesGiven)
	}
}
