package ops

import (
	"rulesfs/core"
	"rulesfs/core/message"
)

// ErrNothingToTrust is the result of Untrusted where no project's rules are kept out.
var ErrNothingToTrust = message.NothingToTrust

// Untrusted returns the nearest project whose rules would be in the target's prompt if it were trusted.
func (r *Rules) Untrusted(target Target) (nearest core.Project, err error) {
	scope, view, err := r.resolve(View{Target: target})
	if err != nil {
		return nearest, err
	}
	err = ErrNothingToTrust
	for _, p := range scope.ProjectsFor(view) {
		if !p.Trusted {
			nearest, err = p, nil
		}
	}
	return nearest, err
}

// IfTrusted returns the target's status as it would be if a project were trusted.
func (r *Rules) IfTrusted(target Target, p core.Project) (core.Status, error) {
	scope, view, err := r.resolve(View{Target: target})
	if err != nil {
		return core.Status{}, err
	}
	view.Trusting = p.Root
	return scope.Status(view)
}
