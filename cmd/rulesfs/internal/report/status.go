package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

var stateColors = map[prompt.State]Color{
	prompt.Included: Green, prompt.Summarized: Cyan, prompt.Dormant: Cyan, prompt.Truncated: Yellow,
	prompt.Omitted: Red, prompt.Unreadable: Red, prompt.Disabled: Faint, prompt.Empty: Faint,
}

// Status prints the budget, each tier with the fate of its rules, and the warnings.
func Status(w io.Writer, status core.Status, style Style) {
	barColor := Green
	if slices.ContainsFunc(status.Rules, func(r core.RuleStatus) bool { return r.LeftOut }) {
		barColor = Yellow
	}
	bar, figures, _ := strings.Cut(status.Bar(style.Language), " ")
	fmt.Fprintln(w, style.Paint(barColor, bar), figures)
	if status.Paused {
		fmt.Fprintln(w, style.Paint(Red, message.StatusPaused.In(style.Language)))
	}
	nameColumn := 0
	for _, r := range status.Rules {
		nameColumn = min(max(nameColumn, width(scoped(r.Name, r.Scope).In(style.Language))), maxNameColumn)
	}
	for _, tier := range core.Tiers() {
		printTier(w, status, tier, nameColumn, style)
	}
	if len(status.Warnings) > 0 {
		fmt.Fprintf(w, "\n%s\n", style.Paint(Yellow, message.WarningsHeading.In(style.Language)))
	}
	for _, warning := range status.Warnings {
		style.println(w, message.Indented.With(Warning(warning)))
	}
}

func printTier(w io.Writer, status core.Status, tier core.Tier, nameColumn int, style Style) {
	heading := style.Paint(Bold, string(tier))
	if tier != core.Disabled {
		rules, used := status.TierUse(tier)
		heading += style.Paint(Faint, message.TierUse.With(message.Rules(rules), used).In(style.Language))
	}
	titleColumn := cmp.Or(style.Width, plainWidth) - nameColumn - len("    summarized 1234567  ") - 1
	for _, r := range status.Rules {
		r = status.Now(r)
		if r.Shown() != tier {
			continue
		}
		if heading != "" {
			fmt.Fprintf(w, "\n%s\n", heading)
			heading = ""
		}
		name := pad(scoped(r.Name, r.Scope).In(style.Language), nameColumn)
		state := pad(message.Term(r.State).In(style.Language), len("summarized"))
		row := fmt.Sprintf("  %s  %s %7d", name, style.Paint(stateColors[r.State], state), r.Bytes)
		if remark := remark(r, titleColumn, style.Language); remark != "" {
			row += "  " + style.Paint(Faint, remark)
		}
		fmt.Fprintln(w, row)
	}
}

// remark gives what bears on a rule's state, and then as much of its title as makes this many columns.
func remark(r core.RuleStatus, columns int, l message.Language) string {
	var notes *message.Message
	if r.Cause != nil && r.Cause.Error() != r.State.String() {
		notes = r.Cause.Map(disk.Display)
	}
	if r.MovedFrom != "" && r.State != prompt.Disabled {
		notes = message.Join(message.Clauses, notes, message.MovedHereFrom.With(r.MovedFrom))
	}
	text := ""
	if notes != nil {
		text = message.Bracketed.With(notes).In(l)
	}
	if room := columns - width(text); r.Title != r.Name && room > minTitleColumn {
		text += Clip(disk.Display(r.Title), room)
	}
	return strings.TrimSpace(text)
}

// List prints a line for each rule: its tier, name, scope and state, and the reason for that or else its title.
func List(w io.Writer, rules []core.Listed, style Style) {
	rows := make([][]string, len(rules))
	for i, r := range rules {
		rows[i] = []string{
			string(r.Tier), disk.Display(r.UniqueName), style.Paint(Faint, r.Scope.String()),
			style.Paint(stateColors[r.State], r.State.String()), remark(r.RuleStatus, plainWidth, message.English),
		}
	}
	Table(w, rows, style)
}

// scoped names a rule, with its scope unless it is global.
func scoped(name string, scope rule.Scope) *message.Message {
	if scope == rule.Global {
		return message.Worded(disk.Display(name), "")
	}
	return message.Aside.With(disk.Display(name), message.Term(scope))
}

// Place names where the prompt of a status holds.
func Place(status core.Status) *message.Message {
	if status.Workspace != "" {
		return message.InWorkspace.With(disk.Display(status.Workspace))
	}
	return message.OutsideWorkspaces.With()
}

// Within says " in DIR" for the status of a workspace, and nothing for any other.
func Within(status core.Status) *message.Message {
	if status.Workspace == "" {
		return nil
	}
	return message.Within.With(Place(status))
}
