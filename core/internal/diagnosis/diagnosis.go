// Package diagnosis words what the user should know about a scope and its rules.
package diagnosis

import (
	"fmt"
	"maps"
	"slices"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/view"
)

// A Warning is about one file or folder.
type Warning struct {
	Name    string `json:"name"`
	Scope   string `json:"scope"`
	Message string `json:"message"`
}

// About returns a Warning.
func About[Name ~string](name Name, scope rule.Scope, format string, args ...any) Warning {
	return Warning{string(name), scope.String(), fmt.Sprintf(format, args...)}
}

// OfDirectory covers what is wrong with a scope's directory and settings, as opposed to its rules.
func OfDirectory(l view.Layer, in *catalog.Catalog) (warnings []Warning) {
	if l.Err != nil {
		return []Warning{About(prompt.Inline(l.Dir), l.Scope, "%v; until then, the rules last seen stay in force", l.Err)}
	}
	for _, folder := range slices.Sorted(maps.Keys(l.Gaps)) {
		warnings = append(warnings, About(folder+"/", l.Scope, "left out: %v", l.Gaps[folder]))
	}
	for _, stray := range in.Strays() {
		warnings = append(warnings, About(stray.Path, l.Scope, "left out: %v", stray.Why))
	}
	if l.Settings != nil {
		for _, problem := range l.Settings.Problems {
			warnings = append(warnings, About(problem.Source, l.Scope, "it is ignored: %v", problem.Err))
		}
	}
	return warnings
}

// OfRule covers what one rule's file says.
func OfRule(fate prompt.Fate, in *catalog.Catalog, maxRuleBytes int) (warnings []Warning) {
	r := fate.Rule
	warn := func(format string, args ...any) { warnings = append(warnings, About(r.Name, in.Kind, format, args...)) }
	if r.Disabled && in.Peek(string(r.Name)).Rule != nil {
		warn("it is both enabled and disabled (%s); remove one of the two", r.File)
	}
	if fate.State == prompt.Disabled {
		return warnings
	}
	if r.Problem != nil {
		warn("left out: %v", r.Problem)
	}
	if len(r.Body) > maxRuleBytes && !r.Summary {
		warn("its %d bytes are more than max-rule-bytes (%d), so it is never rendered whole", len(r.Body), maxRuleBytes)
	}
	for _, message := range r.Warnings {
		warn("%s", message)
	}
	return warnings
}

// OverBudget words how a rule fails to fit, or returns "".
func OverBudget(fate prompt.Fate, budget int) string {
	outcome := "cut"
	switch {
	case fate.State == prompt.Omitted:
		outcome = "omitted"
	case fate.State == prompt.Summarized && !fate.WantsSummary():
		outcome = "cut to a one-line summary"
	case fate.State != prompt.Truncated:
		return ""
	}
	return fmt.Sprintf("this %s rule of %d bytes is %s at a budget of %d", fate.Tier(), len(fate.Rule.Body), outcome, budget)
}
