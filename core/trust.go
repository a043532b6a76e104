package core

import (
	"os"
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// Trusted is a project whose rules are now in force.
type Trusted struct {
	workspace.Project
	Rules     int // that are not disabled
	MountPath string
	// Repository is the root of the repository that the project is only a part of, or "".
	Repository string
}

// Trust puts the rules of a directory's project in force. If there is no project, the directory becomes one.
func (rs *Rules) Trust(dir string) (trusted Trusted, err error) {
	if dir, err = disk.Expand(dir); err != nil {
		return trusted, err
	}
	if trusted.Project, err = rs.trust(&store.Step{}, dir); err != nil {
		return trusted, err
	}
	scope, err := rs.ProjectScope(trusted.Root)
	if err != nil {
		return trusted, err
	}
	trusted.MountPath = scope.MountPath()
	if root := repositoryOf(trusted.Root); root != trusted.Root {
		trusted.Repository = root
	}
	for _, folder := range Tiers() {
		if folder != Disabled {
			trusted.Rules += len(scope.List(folder))
		}
	}
	return trusted, nil
}

// repositoryOf returns the nearest ancestor that has .git, or "". A home directory that is kept in git is none.
func repositoryOf(dir string) string {
	home, _ := os.UserHomeDir()
	for home = disk.Resolve(home); dir != home && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
	}
	return ""
}

// Untrust stops using the rules of a directory's project.
func (rs *Rules) Untrust(dir string) (workspace.Project, error) {
	dir, err := disk.Expand(dir)
	if err != nil {
		return workspace.Project{}, err
	}
	return rs.untrust(&store.Step{}, dir)
}
