package report

import (
	"fmt"
	"io"
	"slices"

	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// Warning words one warning as `file: cause`.
func Warning(w core.Warning) string {
	return scoped(w.Name, w.Scope) + ": " + core.DisplayPath(w.Message)
}

// InState lists the rules that have one of the states.
func InState(status core.Status, states ...string) []string {
	var names []string
	for _, r := range status.Rules {
		if slices.Contains(states, r.State) {
			names = append(names, label(r))
		}
	}
	return names
}

// OverBudget lists the rules that are cut or omitted.
func OverBudget(status core.Status) []string { return InState(status, "truncated", "omitted") }

// Troubles prints in a few lines what is wrong, or nothing.
func Troubles(w io.Writer, status core.Status, command func(args ...string) string) {
	Warnings(w, status, command)
	Overflow(w, status, command)
}

// Warnings is Troubles without the rules that do not fit.
func Warnings(w io.Writer, status core.Status, command func(args ...string) string) {
	const maxWarnings = 20
	for i, warning := range status.Warnings {
		if i == maxWarnings {
			all := []string{"status"}
			if status.Workspace != "" {
				all = append(all, "--for", status.Workspace)
			}
			fmt.Fprintf(w, "%d more warnings are in `%s`.\n", len(status.Warnings)-i, command(all...))
			break
		}
		fmt.Fprintf(w, "warning: %s\n", Warning(warning))
	}
	if status.Paused {
		fmt.Fprintf(w, "The rules are paused, so the agent gets none until `%s`.\n", command("resume"))
	}
}

// Within returns " in DIR" for the status of a workspace, and "" for any other.
func Within(status core.Status) string {
	if status.Workspace == "" {
		return ""
	}
	return " " + Place(status)
}

// Overflow names the rules that do not fit, and the commands that would help.
func Overflow(w io.Writer, status core.Status, command func(args ...string) string) {
	names := OverBudget(status)
	if len(names) == 0 {
		return
	}
	fmt.Fprintf(w, "Cut or omitted%s at a budget of %d bytes: %s.\n", Within(status), status.Budget, words.Names(names))
	// Enough for every rule as its header asks, with its label.
	const labelBytes, maxBudgetK = 100, 4096
	needed, couldShrink := status.Used, false
	for _, r := range status.Rules {
		if !r.LeftOut && (r.State != "summarized" || status.Overflow != "summarize") {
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
		fmt.Fprintf(w, "  To give each a line that says where to read it:  %s\n", command("set", "overflow", "summarize"))
	}
	if k := needed/1024 + 2; k*1024 > status.Budget && k <= maxBudgetK {
		fmt.Fprintf(w, "  To make room for all (about %d tokens):  %s\n", needed*core.EstimateTokens(status.Text)/max(status.Used, 1), command("set", "budget", fmt.Sprintf("%dk", k)))
	}
}

// Findings prints `file: finding` for each.
func Findings(w io.Writer, findings []core.Finding) {
	for _, f := range findings {
		fmt.Fprintf(w, "%s: %s\n", f.File, core.DisplayPath(f.Message))
	}
}
