package report

import (
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
)

// List prints a line for each rule: its tier, name, scope and state, and the reason for that or else its title.
func List(w io.Writer, rules []core.Listed, style Style) {
	rows := make([][]cell, len(rules))
	for i, r := range rules {
		rows[i] = []cell{
			{string(r.Tier), bold}, {text: disk.Display(r.UniqueName)}, {r.Scope.String(), faint},
			{r.State.String(), stateColors[r.State]}, {remark(r.RuleStatus, plainWidth, message.English), faint},
		}
	}
	table(w, rows, style)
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
	if columns -= uniseg.StringWidth(text); r.Title != r.Name && columns > minTitleColumn {
		text += clip(disk.Display(r.Title), columns)
	}
	return strings.TrimSpace(text)
}

// Place names where the prompt of a status holds.
func Place(status core.Status) *message.Message {
	if status.Workspace != "" {
		return message.InWorkspace.With(disk.Display(status.Workspace))
	}
	return message.OutsideWorkspaces.With()
}

// Why prints what becomes of a rule, why, and the commands that would change that.
func Why(w io.Writer, why core.Explanation, status core.Status, style Style) {
	paint := func(code color, text error) string { return style.paint(code, style.Language.Word(text)) }
	detail := func(line any) { style.println(w, message.Indented.With(line)) }
	name, scope := style.paint(bold, disk.Display(why.Name)), message.Term(why.Scope)
	state := paint(stateColors[why.State], message.Term(why.State))
	if status.Paused {
		state = message.WouldBe.With(paint(red, message.Term("paused")), state).In(style.Language)
	}
	verdict := message.RuleIs.With(name, scope, why.Tier, state, Place(status))
	if why.Cause != nil && why.State != prompt.Disabled {
		verdict = message.RuleIsBecause.With(name, scope, why.Tier, state, Place(status), why.Cause.Map(disk.Display))
	}
	style.println(w, verdict)
	detail(outcome(why, status))
	if why.Session != "" {
		detail(receipt(why))
	}
	if why.MovedFrom != "" {
		detail(message.MovedInWorkspace.With(why.MovedFrom))
	}
	for _, warning := range why.Warnings {
		detail(message.Sentences.With(paint(yellow, message.WarningLabel), warning.Map(disk.Display)))
	}
	detail(message.ItsFileIs.With(disk.Display(why.File)))
	for _, remedy := range why.Remedies {
		style.println(w, message.Remedy.With(remedy.Purpose, remedy.Command))
	}
}

// outcome says what the agent gets of a rule.
func outcome(why core.Explanation, status core.Status) error {
	gets := map[prompt.State]error{
		prompt.Included:   message.GetsAll.With(why.Bytes),
		prompt.Truncated:  message.GetsStart.With(why.Bytes),
		prompt.Summarized: message.GetsOneLine,
		prompt.Omitted:    message.GetsNoRoom.With(why.Bytes, status.Budget),
	}[why.State]
	switch {
	case status.Paused:
		return message.GetsNoRules
	case why.State == prompt.Dormant && why.Terms.Trigger != nil:
		return message.GetsOnTrigger.With(why.Terms.Trigger.Map(disk.Display))
	case why.State == prompt.Dormant:
		return message.GetsOnSuchFile
	case gets == nil:
		return message.GetsNone
	case why.State != prompt.Included && why.OnTouch:
		return message.Lines.With(gets, message.GetsOnGlobs.With(disk.Display(why.Terms.Globs)))
	}
	return gets
}
