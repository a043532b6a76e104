package report

import (
	"fmt"
	"slices"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
)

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
	suggest := func(purpose error, setting, value string) {
		if core.CheckSetting(setting, value) == nil {
			p.Say(message.Indented.With(message.Remedy.With(purpose, p.Rules.Command("set", setting, value))))
		}
	}
	couldShrink := func(r core.RuleStatus) bool { return r.LeftOut && !r.Terms.Summary }
	if status.Overflow != "summarize" && slices.ContainsFunc(status.Rules, couldShrink) {
		suggest(message.ToSummarize, "overflow", "summarize")
	}
	needed := status.BudgetFor(status.Rules)
	if k := needed/1024 + 2; k*1024 > status.Budget {
		tokens := needed * prompt.EstimateTokens(status.Text) / max(status.Used, 1)
		suggest(message.ToMakeRoomForAll.With(tokens), "budget", fmt.Sprintf("%dk", k))
	}
}

// Findings prints `file: finding` for each that check has made.
func (p Printer) Findings(findings []core.Finding) {
	for _, f := range findings {
		p.Say(message.About.With(f.File, f.Cause.Map(disk.Display)))
	}
}
