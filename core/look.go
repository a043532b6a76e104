package core

import (
	"os"

	"rulesfs/core/message"
	"rulesfs/core/workspace"
)

// Prompt returns the text of a view.
func (rs *Rules) Prompt(view Query) (string, error) {
	scope, options, err := rs.resolve(view)
	if err != nil {
		return "", err
	}
	prompt, err := scope.Prompt(options)
	return prompt.Text, err
}

// Status returns the text of a view, and what became of each rule in it.
func (rs *Rules) Status(view Query) (Status, error) {
	scope, options, err := rs.resolve(view)
	if err != nil {
		return Status{}, err
	}
	return scope.Status(options)
}

// StatusOf is Status as the target's own folder in the mount shows it. A project must be trusted.
func (rs *Rules) StatusOf(target Target) (Status, error) {
	scope, err := rs.scopeOf(target)
	if err != nil {
		return Status{}, err
	}
	return scope.Status(View{})
}

// Check looks for mistakes in the rules of a view. Every warning of a status is among them.
func (rs *Rules) Check(view Query) ([]Finding, error) {
	scope, options, err := rs.resolve(view)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(rs.Dir()); err != nil && view.Target == (Target{}) {
		return nil, message.NothingToCheck.With(err) // a misspelt path must not pass in CI
	}
	findings, err := scope.Check(options)
	for _, w := range rs.MountpointWarnings() {
		findings = append(findings, Finding{File: w.Name, Cause: w.Cause})
	}
	return findings, err
}

// ProjectLeftOut returns the project of workDir, if there is one and the view has only the global rules.
func (rs *Rules) ProjectLeftOut(view Query, workDir string) (workspace.Project, bool) {
	if view.Target != (Target{}) {
		return workspace.Project{}, false
	}
	return rs.ProjectOf(workDir)
}
