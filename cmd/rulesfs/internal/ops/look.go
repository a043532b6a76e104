package ops

import (
	"os"

	"rulesfs/core"
	"rulesfs/core/message"
)

// Prompt returns the text of a view.
func (r *Rules) Prompt(view View) (string, error) {
	scope, options, err := r.resolve(view)
	if err != nil {
		return "", err
	}
	prompt, err := scope.Prompt(options)
	return prompt.Text, err
}

// Status returns the text of a view, and what became of each rule in it.
func (r *Rules) Status(view View) (core.Status, error) {
	scope, options, err := r.resolve(view)
	if err != nil {
		return core.Status{}, err
	}
	return scope.Status(options)
}

// StatusOf is Status as the target's own folder in the mount shows it. A project must be trusted.
func (r *Rules) StatusOf(target Target) (core.Status, error) {
	scope, err := r.scope(target)
	if err != nil {
		return core.Status{}, err
	}
	return scope.Status(core.View{})
}

// Check looks for mistakes in the rules of a view. Every warning of a status is among them.
func (r *Rules) Check(view View) ([]core.Finding, error) {
	scope, options, err := r.resolve(view)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(r.store.Dir()); err != nil && view.Target == (Target{}) {
		return nil, message.NothingToCheck.With(err) // a misspelt path must not pass in CI
	}
	findings, err := scope.Check(options)
	for _, w := range r.MountpointWarnings() {
		findings = append(findings, core.Finding{File: w.Name, Cause: w.Cause})
	}
	return findings, err
}

// ProjectLeftOut returns the project of workDir, if there is one and the view has only the global rules.
func (r *Rules) ProjectLeftOut(view View, workDir string) (core.Project, bool) {
	if view.Target != (Target{}) {
		return core.Project{}, false
	}
	return r.store.ProjectOf(workDir)
}
