package core

import (
	"rulesfs/core/message"
	"rulesfs/core/workspace"
)

// Untrusted returns the nearest project whose rules would be in the target's prompt if it were trusted.
func (rs *Rules) Untrusted(target Target) (nearest workspace.Project, err error) {
	scope, view, err := rs.resolve(Query{Target: target})
	if err != nil {
		return nearest, err
	}
	err = message.NothingToTrust
	for _, p := range scope.ProjectsFor(view) {
		if !p.Trusted {
			nearest, err = p, nil
		}
	}
	return nearest, err
}

// IfTrusted returns the target's status as it would be if a project were trusted.
func (rs *Rules) IfTrusted(target Target, p workspace.Project) (Status, error) {
	scope, view, err := rs.resolve(Query{Target: target})
	if err != nil {
		return Status{}, err
	}
	view.Trusting = p.Root
	return scope.Status(view)
}
