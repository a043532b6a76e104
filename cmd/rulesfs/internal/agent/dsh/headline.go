package dsh

import (
	"fmt"
	"strings"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// routes says how the rules reach the model, by what the plugin reports.
var routes = map[string]string{
	"section": "The rules go in the system prompt.",
	"message": "The rules go in a message, since this session's preset lets nothing into the system prompt.",
	"":        "This plugin is from an older rulesfs, and in Minimal mode the model gets no rules; run `rulesfs connect dsh`.",
}

// concern returns the worst that is wrong, in one sentence, or "". The web chat shows only an answer's first line until it is opened.
func concern(status core.Status) string {
	switch over := report.OverBudget(status); {
	case status.Paused:
		return "Paused: the model gets no rules until /rules resume."
	case len(over) > 0:
		return fmt.Sprintf("Cut or omitted: %s.", words.Names(over))
	case len(status.Warnings) > 0:
		return "Warning: " + report.Warning(status.Warnings[0]) + andMore(len(status.Warnings)-1) + "."
	}
	return ""
}

// tally says how much is in force.
func tally(status core.Status) string {
	return fmt.Sprintf("%s in %d of %d bytes.", words.Count(len(report.InState(status, "included", "summarized")), "rule"), status.Used, status.Budget)
}

func andMore(count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf(" (and %d more)", count)
}

// line joins the sentences that are there.
func line(sentences ...string) string { return strings.TrimSpace(strings.Join(sentences, " ")) + "\n" }
