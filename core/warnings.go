package core

import (
	"slices"
	"time"

	"rulesfs/core/internal/diagnosis"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/view"
	"rulesfs/core/internal/workspace"
)

// longSave is when a file that is still open for writing is no longer in mid-save.
const longSave = 2 * time.Second

// placeWarnings covers what is wrong with the directories and the settings.
func (s scene) placeWarnings() (warnings []diagnosis.Warning) {
	for i, l := range s.Layers {
		warnings = append(warnings, diagnosis.OfDirectory(l, s.scopes[i].rules)...)
		if l.Order != nil && l.Order.Err != nil {
			file := s.scopes[i].store.state.Path(l.Key, workspace.MovesFile)
			warnings = append(warnings, diagnosis.About(DisplayPath(file), l.Scope, "this workspace's own order cannot be read in full (%v), so rules may be in other tiers than you gave them", l.Order.Err))
		}
	}
	for _, p := range s.site.Projects {
		warn := func(format string) {
			warnings = append(warnings, diagnosis.About(DisplayPath(p.RulesDir()), rule.Project, format, DisplayPath(p.Root)))
		}
		isGone := func(l view.Layer) bool { return l.Key == p.Key() && l.Err == nil && !l.Exists }
		if !p.Trusted {
			warn("this project has rules that are not used; read them, then run `rulesfs trust` in %s")
		} else if slices.ContainsFunc(s.Layers, isGone) {
			warn("this project is trusted, but its rules are gone; restore them, or run `rulesfs untrust` in %s")
		}
	}
	return append(warnings, s.workspaceWarnings()...)
}

// workspaceWarnings covers what a workspace's prompt may lack, or have too much of.
func (s scene) workspaceWarnings() (warnings []diagnosis.Warning) {
	if s.site.Root == "" {
		return nil
	}
	for _, lost := range s.lostPromotions() {
		warnings = append(warnings, diagnosis.About(string(lost.name), rule.Workspace,
			"it was moved to p0 here, but no rule has that name now; if it has another, move it again. The next move here ends this warning"))
	}
	registry := s.scopes[0].store.workspaces
	for _, w := range registry.Swallowed(s.site.Workspace) {
		warnings = append(warnings, diagnosis.About(DisplayPath(w.Root), rule.Workspace,
			"it is now a part of this workspace, so its private rules are not used; move them from %s to here/ in the mount, or remove them", DisplayPath(w.Key())))
	}
	if s.doubt != "" {
		warnings = append(warnings, diagnosis.About(DisplayPath(s.site.Root), rule.Workspace, "%s, so rules whose globs matched nothing until then stay awake", s.doubt))
	}
	return warnings
}

// mountWarnings covers what has happened in a mount, as opposed to what the files say.
func (s scene) mountWarnings() (warnings []diagnosis.Warning) {
	for i, l := range s.Layers {
		sc := s.scopes[i]
		for _, note := range sc.store.notes.Of(sc.rules) {
			warnings = append(warnings, diagnosis.About(note.Name, l.Scope, "%s", note.Message))
		}
		for _, name := range sc.store.desk.Unfinished(sc.rules, longSave) {
			warnings = append(warnings, diagnosis.About(name, l.Scope, "a program still has it open for writing, so the prompt has the version from before"))
		}
		warnings = append(warnings, diagnosis.OfScratch(l, sc.ScratchDir())...)
	}
	return warnings
}
