package ops

import (
	"errors"
	"time"

	"rulesfs/cmd/rulesfs/internal/deadline"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
	"rulesfs/core/message"
)

const projectPatience = time.Second

// A Target says which rules are meant. The zero Target is the global ones. Directories are as the user typed them.
type Target struct {
	Project string // a directory in the project
	For     string // a directory in the workspace
	Session string
}

// A View says which prompt is meant: that of the global rules and the Target's together.
type View struct {
	Target
	Budget, Overflow string // in place of the settings, unless ""
}

// scope returns the one scope that a change goes to.
func (r *Rules) scope(target Target) (*core.Scope, error) {
	where, err := target.directories()
	switch {
	case err != nil:
		return nil, err
	case target.Session != "" && where.WorkDir != "":
		return nil, Misused("a rule belongs to one scope: give --project or --session, not both")
	case target.Session != "" && where.For != "":
		return nil, Misused("a rule belongs to one scope: give --for or --session, not both")
	case target.Session != "":
		return r.store.Session(target.Session)
	case where.WorkDir != "":
		return r.store.ProjectScope(where.WorkDir)
	case where.For != "":
		return r.workspace(where.For)
	}
	return r.store.Global(), nil
}

// workspace refuses a directory that is none, since a change that was meant for one place would hold everywhere.
func (r *Rules) workspace(dir string) (*core.Scope, error) {
	scope := r.store.Workspace(dir)
	if scope.Root() == "" {
		return nil, message.NoWorkspace.With(core.DisplayPath(dir))
	}
	return scope, nil
}

func (r *Rules) resolve(view View) (*core.Scope, core.View, error) {
	options, err := view.directories()
	if err != nil {
		return nil, options, err
	}
	options.Budget, options.Overflow = view.Budget, view.Overflow
	scope, err := r.scope(Target{Session: view.Session})
	return scope, options, err
}

func (t Target) directories() (view core.View, err error) {
	if t.Project != "" && t.For != "" {
		return view, Misused("give --for or --project, not both: a workspace has the rules of its projects")
	}
	if view.WorkDir, err = directory(t.Project); err == nil {
		view.For, err = directory(t.For)
	}
	return view, err
}

func directory(typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	dir, err := paths.Expand(typed)
	if err != nil {
		return "", err
	}
	switch info, err := deadline.Stat(projectPatience, dir); {
	case errors.Is(err, deadline.ErrNoAnswer):
		// The other rules can still be had, with a notice.
	case err != nil || !info.IsDir():
		return "", message.NotADirectory.With(core.DisplayPath(dir))
	}
	return dir, nil
}

// SessionIsNew reports whether the view names a session that has not been made.
func (r *Rules) SessionIsNew(view View) bool {
	scope, err := r.scope(Target{Session: view.Session})
	return err == nil && !scope.Exists()
}
