package report

import (
	"cmp"
	"fmt"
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
func (p Printer) Status(status core.Status) {
	barColor, nameColumn := Green, 0
	for _, r := range status.Rules {
		if r.LeftOut {
			barColor = Yellow
		}
		nameColumn = min(max(nameColumn, width(scoped(r.Name, r.Scope).In(p.Language))), maxNameColumn)
	}
	bar, figures, _ := strings.Cut(status.Bar(p.Language), " ")
	fmt.Fprintln(p.Out, p.Paint(barColor, bar), figures)
	if status.Paused {
		p.Say(p.Paint(Red, message.StatusPaused))
	}
	for _, tier := range core.Tiers() {
		p.tier(status, tier, nameColumn)
	}
	if len(status.Warnings) > 0 {
		p.Say("\n" + p.Paint(Yellow, message.WarningsHeading))
	}
	for _, warning := range status.Warnings {
		p.Say(message.Indented.With(Warning(warning)))
	}
}

func (p Printer) tier(status core.Status, tier core.Tier, nameColumn int) {
	switch rules, used := status.TierUse(tier); {
	case rules == 0:
	case tier == core.Disabled:
		p.Say("\n" + p.Paint(Bold, tier))
	default:
		p.Say("\n" + p.Paint(Bold, tier) + p.Paint(Faint, message.TierUse.With(message.Rules(rules), used)))
	}
	titleColumn := cmp.Or(p.Width, plainWidth) - nameColumn - len("    summarized 1234567  ") - 1
	for _, r := range status.Rules {
		if r.Shown() != tier {
			continue
		}
		r = status.Now(r)
		name := pad(scoped(r.Name, r.Scope).In(p.Language), nameColumn)
		state := p.Paint(stateColors[r.State], pad(message.Term(r.State).In(p.Language), len("summarized")))
		row := fmt.Sprintf("  %s  %s %7d  %s", name, state, r.Bytes, p.Paint(Faint, p.remark(r, titleColumn)))
		fmt.Fprintln(p.Out, strings.TrimRight(row, " "))
	}
}

// remark gives what bears on a rule's state, and then as much of its title as makes this many columns.
func (p Printer) remark(r core.RuleStatus, columns int) string {
	var notes *message.Message
	if r.Cause != nil && r.Cause.Error() != r.State.String() {
		notes = r.Cause.Map(disk.Display)
	}
	if r.MovedFrom != "" && r.State != prompt.Disabled {
		notes = message.Join(message.Clauses, notes, message.MovedHereFrom.With(r.MovedFrom))
	}
	if r.Guards != nil {
		notes = message.Join(message.Clauses, message.HasGuards.With(), notes)
	}
	text := ""
	if notes != nil {
		text = message.Bracketed.With(notes).In(p.Language)
	}
	if room := columns - width(text); r.Title != r.Name && room > minTitleColumn {
		text += Clip(disk.Display(r.Title), room)
	}
	return strings.TrimSpace(text)
}

// List prints a line for each rule: its tier, name, scope and state, and the reason for that or else its title.
func (p Printer) List(rules []core.Listed) {
	rows := make([][]string, len(rules))
	for i, r := range rules {
		rows[i] = []string{
			string(r.Tier), disk.Display(r.UniqueName), p.Paint(Faint, r.Scope),
			p.Paint(stateColors[r.State], r.State), p.remark(r.RuleStatus, plainWidth),
		}
	}
	p.Table(rows)
}

// Why prints what becomes of a rule, why, and the commands that would change that.
func (p Printer) Why(e core.Explanation) {
	name, scope, place := p.Paint(Bold, disk.Display(e.Name)), message.Term(e.Scope), Place(e.Status)
	state := p.Paint(stateColors[e.State], message.Term(e.State))
	if e.Status.Paused {
		state = message.WouldBe.With(p.Paint(Red, message.Term("paused")), state).In(p.Language)
	}
	if e.Cause != nil && e.State != prompt.Disabled {
		p.Say(message.RuleIsBecause.With(name, scope, e.Tier, state, place, e.Cause.Map(disk.Display)))
	} else {
		p.Say(message.RuleIs.With(name, scope, e.Tier, state, place))
	}
	for _, line := range e.Details() {
		p.Say(message.Indented.With(line))
	}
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

// Warning is one warning as `file: cause`.
func Warning(w core.Warning) *message.Message {
	return message.About.With(scoped(w.Name, w.Scope), w.Cause.Map(disk.Display))
}

// InState lists the rules that have one of the states.
func InState(status core.Status, states ...prompt.State) []*message.Message {
	var names []*message.Message
	for _, r := range status.Rules {
		if slices.Contains(states, r.State) {
			names = append(names, scoped(r.Name, r.Scope))
		}
	}
	return names
}

// OverBudget lists the rules that are cut or omitted.
func OverBudget(status core.Status) []*message.Message {
	return InState(status, prompt.Truncated, prompt.Omitted)
}

// Warnings prints the first warnings, and says if the rules are paused.
func (p Printer) Warnings(status core.Status) {
	const maxWarnings = 20
	for i, warning := range status.Warnings {
		if i == maxWarnings {
			all := []string{"status"}
			if status.Workspace != "" {
				all = append(all, "--for", status.Workspace)
			}
			p.Say(message.MoreWarningsIn.With(len(status.Warnings)-i, p.Rules.Command(all...)))
			break
		}
		p.Say(message.WarningLine.With(Warning(warning)))
	}
	if status.Paused {
		p.Say(message.PausedUntil.With(p.Rules.Command("resume")))
	}
}

// Overflow names the rules that do not fit, and the commands that would help.
func (p Printer) Overflow(status core.Status) {
	names := OverBudget(status)
	if len(names) == 0 {
		return
	}
	p.Say(message.Unfit.With(Within(status), status.Budget, message.Names(names)))
	isForAll := func(r core.RuleStatus) bool { return r.LeftOut && r.Terms.Uses == "" }
	if p.Rules.MayBeShorterInWorkspaces(status) && !slices.ContainsFunc(status.Rules, isForAll) {
		return // no repository wants all of a collection, so there is nothing to mend
	}
	suggest := func(purpose error, setting, value string) {
		p.Say(message.Indented.With(message.Remedy.With(purpose, p.Rules.Command("set", setting, value))))
	}
	couldShrink := func(r core.RuleStatus) bool { return r.LeftOut && !r.Terms.Summary }
	if status.Overflow != "summarize" && slices.ContainsFunc(status.Rules, couldShrink) {
		suggest(message.ToSummarize, "overflow", "summarize")
	}
	needed := status.BudgetFor(status.Rules)
	if k := needed/1024 + 2; !status.WorthABudgetOf(k * 1024) {
		p.Say(message.Indented.With(p.Rules.Choose(status)))
	} else if k*1024 > status.Budget {
		sample := cmp.Or(status.Text, "text") // a paused prompt is empty
		tokens := needed * prompt.EstimateTokens(sample) / len(sample)
		suggest(message.ToMakeRoomForAll.With(tokens), "budget", fmt.Sprintf("%dk", k))
	}
}

// Findings prints `file: finding` for each that check has made.
func (p Printer) Findings(findings []core.Finding) {
	for _, f := range findings {
		p.Say(message.About.With(f.File, f.Cause.Map(disk.Display)))
	}
}
