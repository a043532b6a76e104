package core

import (
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// longSave is when a file that is still open for writing is no longer in mid-save.
const longSave = 2 * time.Second

// placeWarnings covers what is wrong with the directories and the settings.
func (s scene) placeWarnings() (warnings []Warning) {
	for i, l := range s.Layers {
		warnings = append(warnings, directoryWarnings(l, s.scopes[i].catalog)...)
		if l.Order != nil && l.Order.Err != nil {
			file := s.scopes[i].rules.state.Path(l.Key, workspace.MovesFile)
			warnings = append(warnings, warningAbout(disk.Display(file), l.Scope, message.OrderUnreadable.With(l.Order.Err)))
		}
	}
	for _, p := range s.site.Projects {
		warn := func(kind message.Kind) {
			warnings = append(warnings, warningAbout(disk.Display(p.RulesDir()), rule.Project, kind.With(disk.Display(p.Root))))
		}
		isGone := func(l prompt.Layer) bool { return l.Key == p.Key() && l.Err == nil && !l.Exists }
		if !p.Trusted {
			warn(message.ProjectUntrusted)
		} else if slices.ContainsFunc(s.Layers, isGone) {
			warn(message.ProjectRulesGone)
		}
	}
	return append(warnings, s.workspaceWarnings()...)
}

// workspaceWarnings covers what a workspace's prompt may lack, or have too much of.
func (s scene) workspaceWarnings() (warnings []Warning) {
	if s.site.Root == "" {
		return nil
	}
	for _, lost := range s.lostPromotions() {
		warnings = append(warnings, warningAbout(string(lost.name), rule.Workspace, message.PromotionLost))
	}
	registry := s.scopes[0].rules.workspaces
	for _, w := range registry.Swallowed(s.site.Workspace) {
		warnings = append(warnings, warningAbout(disk.Display(w.Root), rule.Workspace,
			message.WorkspaceSwallowed.With(disk.Display(w.Key()))))
	}
	if s.doubt != nil {
		warnings = append(warnings, warningAbout(disk.Display(s.site.Root), rule.Workspace, message.StayAwake.With(s.doubt)))
	}
	return warnings
}

// mountWarnings covers what has happened in a mount, as opposed to what the files say.
func (s scene) mountWarnings() (warnings []Warning) {
	for i, l := range s.Layers {
		sc := s.scopes[i]
		for _, note := range sc.rules.notes.Of(sc.catalog) {
			warnings = append(warnings, warningAbout(note.Name, l.Scope, note.Message()))
		}
		for _, name := range sc.rules.desk.Unfinished(sc.catalog, longSave) {
			warnings = append(warnings, warningAbout(name, l.Scope, message.StillOpen))
		}
		warnings = append(warnings, scratchWarnings(l, sc.ScratchDir())...)
	}
	return warnings
}
