package core

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/internal/rule"
)

// longSave is when a file that is still open for writing is no longer in mid-save.
const longSave = 2 * time.Second

// mountWarnings covers what has happened in a mount, as opposed to what the files say.
func (sc *Scope) mountWarnings() []Warning {
	warnings := sc.noteWarnings()
	for _, file := range slices.Sorted(maps.Keys(sc.drafts)) {
		if d := sc.drafts[file]; d.holding && time.Since(d.heldSince) > longSave {
			warnings = append(warnings, sc.warning(d.at.Name, "a program still has it open for writing, so the prompt has the version from before"))
		}
	}
	var rules []string
	for _, r := range sc.shown.Sorted() {
		rules = append(rules, r.Name)
	}
	for _, folder := range Folders() {
		warnings = append(warnings, sc.leftovers(string(folder), rules, "it is not a rule and is not rendered: a rule's name ends in .md, and has no dot before it")...)
	}
	return append(warnings, sc.leftovers("settings", SettingNames(), "there is no such setting, so it has no effect")...)
}

// leftovers finds scratch files that someone may take for the real thing. Backups of a name that
// is there are not worth a word, and nor are hidden files, unless all that is wrong is the dot.
func (sc *Scope) leftovers(folder string, names []string, message string) (warnings []Warning) {
	entries, _ := os.ReadDir(filepath.Join(sc.ScratchDir(), folder))
	for _, entry := range entries {
		name := entry.Name()
		bare := strings.TrimLeft(name, ".#~_")
		isBackup := slices.ContainsFunc(names, func(original string) bool { return strings.HasPrefix(bare, strings.TrimLeft(original, "#~_")) })
		meantToShow := name[0] != '.' || entry.Type().IsRegular() && (rule.IsName(bare) && strings.Count(bare, ".") == 1 || strings.HasSuffix(name, "rules"))
		if meantToShow && !isBackup {
			warnings = append(warnings, sc.warning(folder+"/"+name, "%s", message))
		}
	}
	return warnings
}
