package report

import (
	"io"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
)

// Why prints what becomes of a rule, why, and the commands that would change that.
func Why(w io.Writer, why core.Explanation, status core.Status, style Style) {
	paint := func(color Color, text error) string { return style.Paint(color, style.Language.Word(text)) }
	detail := func(line any) { style.println(w, message.Indented.With(line)) }
	name, scope := style.Paint(Bold, disk.Display(why.Name)), message.Term(why.Scope)
	state := paint(stateColors[why.State], message.Term(why.State))
	if status.Paused {
		state = message.WouldBe.With(paint(Red, message.Term("paused")), state).In(style.Language)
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
		detail(message.Sentences.With(paint(Yellow, message.WarningLabel), warning.Map(disk.Display)))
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
