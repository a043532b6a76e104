package core

import (
	"errors"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

const projectPatience = time.Second

// A Target says which rules are meant. The zero Target is the global ones. Directories are as the user typed them.
type Target struct {
	Project string // a directory in the project
	For     string // a directory in the workspace
	Session string
}

// A Query says which prompt is meant: that of the global rules and the Target's together.
type Query struct {
	Target
	Budget, Overflow string // in place of the settings, unless ""
}

// scopeOf returns the one scope that a change goes to.
func (rs *Rules) scopeOf(target Target) (*Scope, error) {
	where, err := target.directories()
	switch {
	case err != nil:
		return nil, err
	case target.Session != "" && where.WorkDir != "":
		return nil, Misused("a rule belongs to one scope: give --project or --session, not both")
	case target.Session != "" && where.For != "":
		return nil, Misused("a rule belongs to one scope: give --for or --session, not both")
	case target.Session != "":
		return rs.Session(target.Session)
	case where.WorkDir != "":
		return rs.ProjectScope(where.WorkDir)
	case where.For != "":
		return rs.workspaceOf(where.For)
	}
	return rs.Global(), nil
}

// workspaceOf refuses a directory that is none, since a change that was meant for one place would hold everywhere.
func (rs *Rules) workspaceOf(dir string) (*Scope, error) {
	scope := rs.Workspace(dir)
	if scope.Root() == "" {
		return nil, message.NoWorkspace.With(disk.Display(dir))
	}
	return scope, nil
}

func (rs *Rules) resolve(view Query) (*Scope, View, error) {
	options, err := view.directories()
	if err != nil {
		return nil, options, err
	}
	options.Budget, options.Overflow = view.Budget, view.Overflow
	scope, err := rs.scopeOf(Target{Session: view.Session})
	return scope, options, err
}

func (t Target) directories() (view View, err error) {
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
	dir, err := disk.Expand(typed)
	if err != nil {
		return "", err
	}
	switch info, err := disk.TimedStat(projectPatience, dir); {
	case errors.Is(err, disk.ErrHung):
		// The other rules can still be had, with a notice.
	case err != nil || !info.IsDir():
		return "", message.NotADirectory.With(disk.Display(dir))
	}
	return dir, nil
}

// SessionIsNew reports whether the view names a session that has not been made.
func (rs *Rules) SessionIsNew(view Query) bool {
	scope, err := rs.scopeOf(Target{Session: view.Session})
	return err == nil && !scope.Exists()
}
