package ops

import (
	"errors"
	"fmt"
	"time"

	"rulesfs/cmd/rulesfs/internal/deadline"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

const projectPatience = time.Second

// A Target says which rules are meant. The zero Target is the global ones.
type Target struct {
	Project string // a directory in the project, as the user typed it
	Session string
}

// A View says which prompt is meant: that of the global rules and the Target's together.
type View struct {
	Target
	Budget, Overflow string // in place of the settings, unless ""
}

// scope returns the one scope that a change goes to.
func (r *Rules) scope(target Target) (*core.Scope, error) {
	dir, err := target.projectDir()
	switch {
	case err != nil:
		return nil, err
	case target.Session != "" && dir != "":
		return nil, Misused("a rule belongs to one scope: give --project or --session, not both")
	case target.Session != "":
		return r.store.Session(target.Session)
	case dir != "":
		return r.store.ProjectScope(dir)
	}
	return r.store.Global(), nil
}

func (r *Rules) resolve(view View) (*core.Scope, core.View, error) {
	dir, err := view.projectDir()
	if err != nil {
		return nil, core.View{}, err
	}
	scope, err := r.scope(Target{Session: view.Session})
	return scope, core.View{Budget: view.Budget, Overflow: view.Overflow, WorkDir: dir}, err
}

func (t Target) projectDir() (string, error) {
	if t.Project == "" {
		return "", nil
	}
	dir, err := paths.Expand(t.Project)
	if err != nil {
		return "", err
	}
	switch info, err := deadline.Stat(projectPatience, dir); {
	case errors.Is(err, deadline.ErrNoAnswer):
		// The other rules can still be had, with a notice.
	case err != nil || !info.IsDir():
		return "", fmt.Errorf("%s is not a directory", core.DisplayPath(dir))
	}
	return dir, nil
}

// SessionIsNew reports whether the view names a session that has not been made.
func (r *Rules) SessionIsNew(view View) bool {
	scope, err := r.scope(Target{Session: view.Session})
	return err == nil && !scope.Exists()
}
