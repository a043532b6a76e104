package report

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// List prints a line for each rule: its tier, name, scope and state, and the reason for that or else its title.
func List(w io.Writer, rules []ops.Listed, style Style) {
	rows := make([][]cell, len(rules))
	for i, r := range rules {
		rows[i] = []cell{
			{string(r.Tier), bold}, {text: core.DisplayPath(r.UniqueName)}, {r.Scope, faint},
			{r.State, stateColors[r.State]}, {remark(r.RuleStatus, plainWidth), faint},
		}
	}
	table(w, rows, style)
}

// remark gives what bears on a rule's state, and then as much of its title as makes this many columns.
func remark(r core.RuleStatus, columns int) string {
	var notes []string
	if r.Reason != "" && r.Reason != r.State {
		notes = append(notes, core.DisplayPath(r.Reason))
	}
	if r.MovedFrom != "" && r.State != string(core.Disabled) {
		notes = append(notes, "moved here from "+string(r.MovedFrom))
	}
	text := ""
	if len(notes) > 0 {
		text = "(" + strings.Join(notes, "; ") + ") "
	}
	if columns -= uniseg.StringWidth(text); r.Title != r.Name && columns > minTitleColumn {
		text += clip(core.DisplayPath(r.Title), columns)
	}
	return strings.TrimSpace(text)
}

// Place names where the prompt of a status holds.
func Place(status core.Status) string {
	if status.Workspace != "" {
		return "in " + core.DisplayPath(status.Workspace)
	}
	return "outside any workspace"
}

// Why prints what becomes of a rule, why, and the commands that would change that.
func Why(w io.Writer, why ops.Explanation, status core.Status, style Style) {
	state := style.paint(stateColors[why.State], why.State)
	if status.Paused {
		state = style.paint(red, "paused") + ", and would be " + state
	}
	reason := "."
	if why.Reason != "" && why.State != string(core.Disabled) {
		reason = ": " + core.DisplayPath(why.Reason) + "."
	}
	fmt.Fprintf(w, "%s (%s, %s) is %s %s%s\n", style.paint(bold, core.DisplayPath(why.Name)), why.Scope, why.Tier, state, Place(status), reason)
	fmt.Fprintf(w, "  %s\n", outcome(why, status))
	if why.Session != "" {
		fmt.Fprintf(w, "  %s\n", receipt(why))
	}
	if why.MovedFrom != "" {
		fmt.Fprintf(w, "  It was moved in this workspace. Elsewhere it is in %s/.\n", why.MovedFrom)
	}
	for _, warning := range why.Warnings {
		fmt.Fprintf(w, "  %s %s\n", style.paint(yellow, "Warning:"), core.DisplayPath(warning))
	}
	fmt.Fprintf(w, "  Its file is %s\n", core.DisplayPath(why.File))
	for _, remedy := range why.Remedies {
		fmt.Fprintf(w, "  %s:  %s\n", remedy.Purpose, remedy.Command)
	}
}

// outcome says what the agent gets of a rule.
func outcome(why ops.Explanation, status core.Status) string {
	const needsHook = ", if it has the plugin or a hook."
	gets := map[string]string{
		"included":   fmt.Sprintf("The prompt has all %d bytes of it.", why.Bytes),
		"truncated":  fmt.Sprintf("The prompt has only the start of its %d bytes, and its path.", why.Bytes),
		"summarized": "The prompt has one line for it, with its path.",
		"omitted":    fmt.Sprintf("The prompt has no room for its %d bytes: the budget is %d.", why.Bytes, status.Budget),
	}[why.State]
	onTouch := "The agent gets it when a tool call names a file that matches " + core.DisplayPath(why.Terms.Globs) + needsHook
	switch {
	case status.Paused:
		return "The agent gets no rules for now."
	case why.State == "dormant" && why.Terms.Trigger != "":
		return "The agent gets it when a tool call has " + core.DisplayPath(why.Terms.Trigger) + needsHook
	case why.State == "dormant":
		return "The agent gets it when a tool call names such a file" + needsHook
	case gets == "":
		return "The agent gets none of it."
	case why.State != "included" && why.OnTouch:
		return gets + "\n  " + onTouch
	}
	return gets
}

// receipt says what a real session got.
func receipt(why ops.Explanation) string {
	r := why.Receipt
	session := "Session " + core.DisplayPath(why.Session)
	if r.Agent != "" {
		session += fmt.Sprintf(" (%s, last used %s)", core.DisplayPath(r.Agent), r.LastUsed.Local().Format(time.DateTime))
	}
	form, occasion := "", "in its prompt"
	if r.State != "included" {
		form = " " + r.State
	}
	if r.Tool != "" {
		occasion = "on a call of " + core.DisplayPath(r.Tool)
	}
	if r.Path != "" {
		occasion += " for " + core.DisplayPath(r.Path)
	}
	switch {
	case r.Outdated:
		return fmt.Sprintf("%s got it%s %s, at %s, but it has changed since.", session, form, occasion, r.Given.Local().Format(time.DateTime))
	case !r.Given.IsZero():
		return fmt.Sprintf("%s got it%s %s, at %s.", session, form, occasion, r.Given.Local().Format(time.DateTime))
	case r.Incomplete:
		return session + " has no full record of what it got."
	}
	return session + " does not have it."
}

// Forecast prints the rules that a call would bring, and whether it would be held back for them.
func Forecast(w io.Writer, occasion string, forecast core.Forecast, style Style) {
	switch rules := words.Count(len(forecast.Rules), "rule"); {
	case len(forecast.Rules) == 0:
		fmt.Fprintf(w, "%s brings no rule beyond those in the prompt.\n", occasion)
	case forecast.Deny:
		fmt.Fprintf(w, "%s is denied once, with %s:\n", occasion, rules)
	default:
		fmt.Fprintf(w, "%s runs, and brings %s:\n", occasion, rules)
	}
	List(w, ops.List(core.Status{Rules: forecast.Rules}, ops.Filter{}), style)
}
