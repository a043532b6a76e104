package core

import (
	"slices"
	"time"

	"rulesfs/core/internal/diagnosis"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/view"
	"rulesfs/core/internal/workspace"
	"rulesfs/core/message"
)

// longSave is when a file that is still open for writing is no longer in mid-save.
const longSave = 2 * time.Second

// placeWarnings covers what is wrong with the directories and the settings.
func (s scene) placeWarnings() (warnings []diagnosis.Warning) {
	for i, l := range s.Layers {
		warnings = append(warnings, diagnosis.OfDirectory(l, s.scopes[i].rules)...)
		if l.Order != nil && l.Order.Err != nil {
			file := s.scopes[i].store.state.Path(l.Key, workspace.MovesFile)
			warnings = append(warnings, diagnosis.About(DisplayPath(file), l.Scope, message.OrderUnreadable.With(l.Order.Err)))
		}
	}
	for _, p := range s.site.Projects {
		warn := func(kind message.Kind) {
			warnings = append(warnings, diagnosis.About(DisplayPath(p.RulesDir()), rule.Project, kind.With(DisplayPath(p.Root))))
		}
		isGone := func(l view.Layer) bool { return l.Key == p.Key() && l.Err == nil && !l.Exists }
		if !p.Trusted {
			warn(message.ProjectUntrusted)
		} else if slices.ContainsFunc(s.Layers, isGone) {
			warn(message.ProjectRulesGone)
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
		warnings = append(warnings, diagnosis.About(string(lost.name), rule.Workspace, message.PromotionLost))
	}
	registry := s.scopes[0].store.workspaces
	for _, w := range registry.Swallowed(s.site.Workspace) {
		warnings = append(warnings, diagnosis.About(DisplayPath(w.Root), rule.Workspace,
			message.WorkspaceSwallowed.With(DisplayPath(w.Key()))))
	}
	if s.doubt != nil {
		warnings = append(warnings, diagnosis.About(DisplayPath(s.site.Root), rule.Workspace, message.StayAwake.With(s.doubt)))
	}
	return warnings
}

// mountWarnings covers what has happened in a mount, as opposed to what the files say.
func (s scene) mountWarnings() (warnings []diagnosis.Warning) {
	for i, l := range s.Layers {
		sc := s.scopes[i]
		for _, note := range sc.store.notes.Of(sc.rules) {
			warnings = append(warnings, diagnosis.About(note.Name, l.Scope, note.Message()))
		}
		for _, name := range sc.store.desk.Unfinished(sc.rules, longSave) {
			warnings = append(warnings, diagnosis.About(name, l.Scope, message.StillOpen))
		}
		warnings = append(warnings, diagnosis.OfScratch(l, sc.ScratchDir())...)
	}
	return warnings
}
