package core

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// scratchWarnings finds scratch files that someone may take for a rule or a setting.
func scratchWarnings(l prompt.Layer, scratchDir string) (warnings []Warning) {
	if _, err := os.Lstat(scratchDir); err != nil {
		return nil
	}
	rules := map[string][]string{} // by folder
	for _, r := range l.Rules {
		rules[r.Name.Folder()] = append(rules[r.Name.Folder()], r.Name.Base())
	}
	for shelf := range rule.Disabled + 1 {
		for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
			folder := queue[0]
			for _, entry := range leftovers(filepath.Join(scratchDir, shelf.String(), folder), rules[folder]) {
				name, why := path.Join(folder, entry.Name()), message.ScratchName
				if entry.IsDir() && rule.IsFolder(name) {
					queue = append(queue, name)
					continue
				}
				if folder != "." && rule.IsPaperwork(entry.Name()) {
					if unicode.IsUpper(rune(entry.Name()[0])) {
						continue // it came with a collection, and nobody took it for a rule
					}
					why = message.ScratchPaperwork
				}
				warnings = append(warnings, warningAbout(shelf.String()+"/"+name, l.Scope, message.ScratchFile.With(why)))
			}
		}
	}
	for _, entry := range leftovers(filepath.Join(scratchDir, "settings"), append(settings.Names(), path.Base(settings.IgnoreFile))) {
		warnings = append(warnings, warningAbout("settings/"+entry.Name(), l.Scope, message.ScratchSetting))
	}
	return warnings
}

// leftovers passes over backups of a name that is there, and hidden files, unless all that is wrong is the dot.
func leftovers(dir string, originals []string) (found []fs.DirEntry) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		bare := strings.TrimLeft(name, ".#~_")
		isBackup := slices.ContainsFunc(originals, func(original string) bool { return strings.HasPrefix(bare, strings.TrimLeft(original, "#~_")) })
		meantToShow := name[0] != '.' || entry.Type().IsRegular() && (rule.IsName(bare) && strings.Count(bare, ".") == 1 || strings.HasSuffix(name, "rules"))
		if meantToShow && (entry.IsDir() || !isBackup) {
			found = append(found, entry)
		}
	}
	return found
}
