package core

import (
	"fmt"
	"path/filepath"

	"rulesfs/core/internal/lint"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
)

// A Finding is a fault in a file, or in how it fares in the prompt.
type Finding struct {
	File    string
	Message string
	Serious bool // a rule is unreadable, or a P0 rule is not all there
}

// Check looks over the rules of a View. It depends on the files and the settings alone, so it suits CI.
func (sc *Scope) Check(view View) ([]Finding, error) {
	defer sc.store.lock()()
	r, err := sc.render(view)
	if err != nil {
		return nil, err
	}
	var findings []Finding
	if sc.store.settings.paused {
		findings = append(findings, Finding{File: pausedFile, Message: "the agent gets no rules until `rulesfs resume`"})
	}
	for _, w := range sc.placeWarnings(r, view) {
		findings = append(findings, Finding{File: prompt.Inline(w.Name), Message: w.Message})
	}
	var subjects []lint.Subject
	for _, fate := range r.fates {
		owner := r.chain[fate.Source]
		file := owner.label(fate.Rule)
		subjects = append(subjects, lint.Subject{Rule: fate.Rule, Label: file})
		for _, w := range owner.ruleWarnings(fate.Rule, r.options.MaxRuleBytes) {
			findings = append(findings, Finding{file, w.Message, fate.State == prompt.Unreadable})
		}
		if message := overBudget(fate, r.options.Budget); message != "" {
			findings = append(findings, Finding{file, message, fate.Rule.Tier == rule.Highest})
		}
	}
	for _, f := range lint.Run(subjects) {
		findings = append(findings, Finding{File: f.Label, Message: f.Message})
	}
	return findings, nil
}

// label names a global rule by its file, and any other by its path, since scopes can share a name.
func (sc *Scope) label(r *rule.Rule) string {
	if sc.kind == prompt.Global {
		return prompt.Inline(r.File)
	}
	return DisplayPath(filepath.Join(sc.Dir(), r.File))
}

func overBudget(fate prompt.Fate, budget int) string {
	outcome := "cut"
	switch {
	case fate.State == prompt.Omitted:
		outcome = "omitted"
	case fate.State == prompt.Summarized && !fate.Rule.Summary:
		outcome = "cut to a one-line summary"
	case fate.State != prompt.Truncated:
		return ""
	}
	return fmt.Sprintf("this %s rule of %d bytes is %s at a budget of %d", fate.Rule.Tier, len(fate.Rule.Body), outcome, budget)
}
