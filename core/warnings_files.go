package core

import (
	"maps"
	"slices"

	"rulesfs/core/catalog"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// This file finds what the user should know about a scope and its rules.

// A Warning is about one file or folder.
type Warning struct {
	Name  string           `json:"name"`
	Scope rule.Scope       `json:"scope"`
	Cause *message.Message `json:"message"`
}

// warningAbout returns a Warning.
func warningAbout[Name ~string](name Name, scope rule.Scope, cause error) Warning {
	return Warning{string(name), scope, message.Of(cause)}
}

// directoryWarnings covers what is wrong with a scope's directory and settings, as opposed to its rules.
func directoryWarnings(l prompt.Layer, in *catalog.Catalog) (warnings []Warning) {
	if l.Err != nil {
		return []Warning{warningAbout(message.Inline(l.Dir), l.Scope, message.LastSeenInForce.With(l.Err))}
	}
	for _, folder := range slices.Sorted(maps.Keys(l.Gaps)) {
		warnings = append(warnings, warningAbout(folder+"/", l.Scope, message.LeftOut.With(l.Gaps[folder])))
	}
	for _, stray := range in.Strays() {
		warnings = append(warnings, warningAbout(stray.Path, l.Scope, message.LeftOut.With(stray.Why)))
	}
	if l.Settings != nil {
		for _, problem := range l.Settings.Problems {
			warnings = append(warnings, warningAbout(problem.Source, l.Scope, message.SettingIgnored.With(problem.Err)))
		}
	}
	return warnings
}

// ruleWarnings covers what one rule's file says.
func ruleWarnings(fate prompt.Fate, in *catalog.Catalog, maxRuleBytes int) (warnings []Warning) {
	r := fate.Rule
	warn := func(cause error) { warnings = append(warnings, warningAbout(r.Name, in.Kind, cause)) }
	if r.Disabled && in.Peek(string(r.Name)).Rule != nil {
		warn(message.EnabledAndDisabled.With(r.File))
	}
	if fate.State == prompt.Disabled {
		return warnings
	}
	if r.Problem != nil {
		warn(message.LeftOut.With(r.Problem))
	}
	if len(r.Body) > maxRuleBytes && !r.Summary {
		warn(message.NeverWhole.With(len(r.Body), maxRuleBytes))
	}
	for _, cause := range r.Warnings {
		warn(cause)
	}
	return warnings
}

// budgetWarning says how a rule fails to fit, or returns nil.
func budgetWarning(fate prompt.Fate, budget int) *message.Message {
	outcome := message.CutAtBudget
	switch {
	case fate.State == prompt.Omitted:
		outcome = message.OmittedAtBudget
	case fate.State == prompt.Summarized && !fate.WantsSummary():
		outcome = message.SummarizedAtBudget
	case fate.State != prompt.Truncated:
		return nil
	}
	return outcome.With(fate.Tier(), len(fate.Rule.Body), budget)
}
