package core

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"rulesfs/core/internal/delivery"
)

// Delivered returns the text of delivered.md: what a session was given and when, oldest first.
func (sc *Scope) Delivered() string {
	var b strings.Builder
	b.WriteString("# Delivered\n")
	lines, trimmed := sc.session().Logged()
	switch {
	case len(lines) == 0:
		b.WriteString("\nNo agent has been given anything in this session yet.\n")
	case trimmed:
		b.WriteString("\nOnly the latest records are kept.\n")
	}
	for _, record := range delivery.ReadRecords(lines) {
		if "sessions/"+record.Agent == sc.rules.Key {
			record.Agent = ""
		}
		writeRecord(&b, record)
	}
	return b.String()
}

func writeRecord(b *strings.Builder, r delivery.Record) {
	occasion := "the prompt"
	if r.Tool != "" {
		occasion = "a call of " + literal(r.Tool)
	}
	if r.Denied {
		occasion += ", denied"
	}
	if r.Agent != "" {
		occasion += ", for agent " + literal(r.Agent)
	}
	fmt.Fprintf(b, "\n## %s: %s\n\n", r.Time.Local().Format(time.DateTime), occasion)
	for _, given := range r.Rules {
		cause := ""
		switch {
		case given.Path != "":
			cause = ", for " + literal(given.Path)
		case given.Trigger != "":
			cause = ", by its trigger: " + literal(given.Trigger)
		}
		fmt.Fprintf(b, "- %s %s (%s): %s%s\n", given.Tier, literal(given.Name), given.Scope, given.State, cause)
	}
	if r.More > 0 {
		fmt.Fprintf(b, "- and %d more\n", r.More)
	}
	var lacking []string
	for _, state := range slices.Sorted(maps.Keys(r.Lacking)) {
		lacking = append(lacking, fmt.Sprint(r.Lacking[state], " ", state))
	}
	switch {
	case len(lacking) > 0:
		fmt.Fprintf(b, "- not given: %s\n", strings.Join(lacking, ", "))
	case len(r.Rules) == 0 && r.Denied:
		b.WriteString("- its rules had come with another call of the same step\n")
	case len(r.Rules) == 0:
		b.WriteString("- no rules\n")
	}
}
