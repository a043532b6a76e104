package report

import (
	"fmt"
	"io"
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

// Troubles prints in a few lines what is wrong, or nothing.
func Troubles(w io.Writer, status core.Status, command func(args ...string) string, style Style) {
	Warnings(w, status, command, style)
	Overflow(w, status, command, style)
}

// Warnings prints the first warnings, and says if the rules are paused.
func Warnings(w io.Writer, status core.Status, command func(args ...string) string, style Style) {
	const maxWarnings = 20
	for i, warning := range status.Warnings {
		if i == maxWarnings {
			all := []string{"status"}
			if status.Workspace != "" {
				all = append(all, "--for", status.Workspace)
			}
			style.println(w, message.MoreWarningsIn.With(len(status.Warnings)-i, command(all...)))
			break
		}
		style.println(w, message.WarningLine.With(Warning(warning)))
	}
	if status.Paused {
		style.println(w, message.PausedUntil.With(command("resume")))
	}
}

// Overflow names the rules that do not fit, and the commands that would help.
func Overflow(w io.Writer, status core.Status, command func(args ...string) string, style Style) {
	names := OverBudget(status)
	if len(names) == 0 {
		return
	}
	style.println(w, message.Unfit.With(Within(status), status.Budget, message.Names(names)))
	// Enough for every rule as its header asks, with its label.
	const labelBytes, maxBudgetK = 100, 4096
	needed, couldShrink := status.Used, false
	for _, r := range status.Rules {
		if !r.LeftOut && (r.State != prompt.Summarized || status.Overflow != "summarize") {
			continue
		}
		text := r.Bytes
		if terms := r.Terms; terms.Summary {
			text = len(r.Title) + len(r.Rule.Scope.Dir()) + len(r.Name) + len(terms.Globs)
		} else {
			couldShrink = true
		}
		needed += text + len(r.Name) + labelBytes - r.Used
	}
	if couldShrink && status.Overflow != "summarize" {
		style.println(w, message.Remedy.With(message.ToSummarize, command("set", "overflow", "summarize")))
	}
	if k := needed/1024 + 2; k*1024 > status.Budget && k <= maxBudgetK {
		purpose := message.ToMakeRoomForAll.With(needed * prompt.EstimateTokens(status.Text) / max(status.Used, 1))
		style.println(w, message.Remedy.With(purpose, command("set", "budget", fmt.Sprintf("%dk", k))))
	}
}

// Findings prints `file: finding` for each that check has made.
func Findings(w io.Writer, findings []core.Finding, style Style) {
	for _, f := range findings {
		style.println(w, message.About.With(f.File, f.Cause.Map(disk.Display)))
	}
}
