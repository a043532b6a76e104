package ops

import (
	"os"
	"path/filepath"

	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// Trusted is a project whose rules are now in force.
type Trusted struct {
	core.Project
	Rules     int // that are not disabled
	MountPath string
	// Repository is the root of the repository that the project is only a part of, or "".
	Repository string
}

// Trust puts the rules of a directory's project in force. If there is no project, the directory becomes one.
func (r *Rules) Trust(dir string) (trusted Trusted, err error) {
	if dir, err = paths.Expand(dir); err != nil {
		return trusted, err
	}
	if trusted.Project, err = r.store.Trust(&core.Step{}, dir); err != nil {
		return trusted, err
	}
	scope, err := r.store.ProjectScope(trusted.Root)
	if err != nil {
		return trusted, err
	}
	trusted.MountPath = scope.MountPath()
	if root := repositoryOf(trusted.Root); root != trusted.Root {
		trusted.Repository = root
	}
	for _, folder := range core.Folders() {
		if folder != core.Disabled {
			trusted.Rules += len(scope.List(folder))
		}
	}
	return trusted, nil
}

// repositoryOf returns the nearest ancestor that has .git, or "". A home directory that is kept in git is none.
func repositoryOf(dir string) string {
	home, _ := os.UserHomeDir()
	for home = core.ResolvePath(home); dir != home && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
	}
	return ""
}

// Untrust stops using the rules of a directory's project.
func (r *Rules) Untrust(dir string) (core.Project, error) {
	dir, err := paths.Expand(dir)
	if err != nil {
		return core.Project{}, err
	}
	return r.store.Untrust(&core.Step{}, dir)
}
