package core

import (
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// A Finding is a fault in a file, or in how it fares in the prompt.
type Finding struct {
	File    string
	Cause   *message.Message
	Serious bool // a rule is unreadable, or a P0 rule is not all there
}

// Check looks over the rules of a View. Its findings include each warning of the View's Status.
func (sc *Scope) Check(view View) ([]Finding, error) {
	now, r, err := sc.render(view)
	if err != nil {
		return nil, err
	}
	var findings []Finding
	if r.Paused {
		findings = append(findings, Finding{File: settings.PausedFile, Cause: message.PausedFinding.With()})
	}
	for _, w := range now.placeWarnings() {
		findings = append(findings, Finding{File: message.Inline(w.Name), Cause: w.Cause})
	}
	var subjects []rule.Subject
	for _, fate := range r.Fates() {
		owner := now.owner(r.Layers[fate.Source])
		file := owner.label(fate.Rule)
		if fate.State != prompt.Disabled {
			subjects = append(subjects, rule.Subject{Rule: fate.Rule, Label: file})
		}
		for _, w := range ruleWarnings(fate, owner.catalog, r.Options.MaxRuleBytes) {
			findings = append(findings, Finding{file, w.Cause, fate.State == prompt.Unreadable})
		}
		if cause := budgetWarning(fate, r.Options.Budget); cause != nil {
			findings = append(findings, Finding{file, cause, fate.Tier() == rule.Highest})
		}
	}
	for _, w := range now.mountWarnings() {
		findings = append(findings, Finding{File: message.Inline(w.Name), Cause: w.Cause})
	}
	for _, f := range rule.Lint(subjects) {
		findings = append(findings, Finding{File: f.Label, Cause: f.Cause})
	}
	return findings, nil
}

// label names a global rule by its file, and any other by its path, since scopes can share a name.
func (sc *Scope) label(r *rule.Rule) string {
	if sc.catalog.Kind == rule.Global {
		return message.Inline(r.File)
	}
	return disk.Display(filepath.Join(sc.Dir(), r.File))
}
