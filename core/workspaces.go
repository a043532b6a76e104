package core

import (
	"path"

	"rulesfs/core/catalog"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// Workspace returns the scope of a directory's workspace: its nearest ancestor that has .git or is a project,
// or else the directory itself. The home directory and / are none, and for them it returns the global scope.
func (rs *Rules) Workspace(dir string) *Scope {
	site := rs.workspaces.Of(dir)
	if site.Root == "" {
		return rs.global
	}
	return rs.workspaceScope(site.Workspace)
}

func (rs *Rules) workspaceScope(w workspace.Workspace) *Scope {
	return rs.scope(catalog.Config{
		Key: w.Key(), Kind: rule.Workspace, Dir: rs.workspaces.RulesDir(w), Guard: rs.outsideMount,
		Make: func() error { return rs.workspaces.Make(w) },
	})
}

// Workspaces lists the names of the workspaces that have rules or moves of their own, or were read in the last 30 days.
func (rs *Rules) Workspaces() []string { return rs.workspaces.List() }

func (sc *Scope) workspace() (w workspace.Workspace) {
	if sc.catalog.Kind == rule.Workspace {
		w, _ = sc.rules.workspaces.Named(path.Base(sc.catalog.Key))
	}
	return w
}

// Root returns the directory of a workspace, and "" for any other scope.
func (sc *Scope) Root() string { return sc.workspace().Root }
