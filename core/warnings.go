package core

import (
	"time"

	"rulesfs/core/internal/diagnosis"
	"rulesfs/core/internal/rule"
)

// longSave is when a file that is still open for writing is no longer in mid-save.
const longSave = 2 * time.Second

// placeWarnings covers what is wrong with the directories and the settings.
func (s scene) placeWarnings() (warnings []diagnosis.Warning) {
	p := s.project
	warnOfProject := func(format string) {
		warnings = append(warnings, diagnosis.About(DisplayPath(p.RulesDir()), rule.Project, format, DisplayPath(p.Root)))
	}
	for i, l := range s.Layers {
		warnings = append(warnings, diagnosis.OfDirectory(l, s.scopes[i].rules)...)
		if l.Scope == rule.Project && l.Err == nil && !l.Exists {
			warnOfProject("this project is trusted, but its rules are gone; restore them, or run `rulesfs untrust` in %s")
		}
	}
	if p.Root != "" && !p.Trusted {
		warnOfProject("this project has rules that are not used; read them, then run `rulesfs trust` in %s")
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
