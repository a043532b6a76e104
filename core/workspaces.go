package core

import (
	"path"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/workspace"
)

// Workspace returns the scope of a directory's workspace: its nearest ancestor that has .git or is a project,
// or else the directory itself. The home directory and / are none, and for them it returns the global scope.
func (s *Store) Workspace(dir string) *Scope {
	site := s.workspaces.Of(dir)
	if site.Root == "" {
		return s.global
	}
	return s.workspaceScope(site.Workspace)
}

func (s *Store) workspaceScope(w workspace.Workspace) *Scope {
	return s.scope(catalog.Config{
		Key: w.Key(), Kind: rule.Workspace, Dir: s.workspaces.RulesDir(w), Guard: s.outsideMount,
		Make: func() error { return s.workspaces.Make(w) },
	})
}

// Workspaces lists the names of the workspaces that have rules or moves of their own, or were read in the last 30 days.
func (s *Store) Workspaces() []string { return s.workspaces.List() }

func (sc *Scope) workspace() (w workspace.Workspace) {
	if sc.rules.Kind == rule.Workspace {
		w, _ = sc.store.workspaces.Named(path.Base(sc.rules.Key))
	}
	return w
}

// Root returns the directory of a workspace, and "" for any other scope.
func (sc *Scope) Root() string { return sc.workspace().Root }
