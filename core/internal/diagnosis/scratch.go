package diagnosis

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/settings"
	"rulesfs/core/internal/view"
)

// OfScratch finds scratch files that someone may take for a rule or a setting.
func OfScratch(l view.Layer, scratchDir string) (warnings []Warning) {
	if _, err := os.Lstat(scratchDir); err != nil {
		return nil
	}
	var rules []string
	for _, r := range l.Rules {
		rules = append(rules, string(r.Name))
	}
	for shelf := range rule.DisabledShelf + 1 {
		for _, name := range leftovers(filepath.Join(scratchDir, shelf.String()), rules) {
			warnings = append(warnings, About(shelf.String()+"/"+name, l.Scope, "it is not a rule and is not rendered: a rule's name ends in .md, and has no dot before it"))
		}
	}
	for _, name := range leftovers(filepath.Join(scratchDir, "settings"), settings.Names()) {
		warnings = append(warnings, About("settings/"+name, l.Scope, "there is no such setting, so it has no effect"))
	}
	return warnings
}

// leftovers passes over backups of a name that is there, and hidden files, unless all that is wrong is the dot.
func leftovers(dir string, originals []string) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		bare := strings.TrimLeft(name, ".#~_")
		isBackup := slices.ContainsFunc(originals, func(original string) bool { return strings.HasPrefix(bare, strings.TrimLeft(original, "#~_")) })
		meantToShow := name[0] != '.' || entry.Type().IsRegular() && (rule.IsName(bare) && strings.Count(bare, ".") == 1 || strings.HasSuffix(name, "rules"))
		if meantToShow && !isBackup {
			names = append(names, name)
		}
	}
	return names
}
