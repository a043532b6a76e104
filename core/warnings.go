package core

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
)

// How many entries of a subfolder are searched for markdown.
const maxSearched = 1000

func (sc *Scope) warning(name, format string, args ...any) Warning {
	return Warning{Name: name, Scope: sc.kind, Message: fmt.Sprintf(format, args...)}
}

// placeWarnings covers what is wrong with the directories and the settings.
func (sc *Scope) placeWarnings(r *rendering, view View) []Warning {
	warnings := []Warning{}
	for _, link := range r.chain {
		if link.err != nil {
			warnings = append(warnings, link.warning(DisplayPath(link.Dir()), "%v; until then, the rules last seen stay in force", link.err))
		}
		warnings = append(warnings, link.nearMissWarnings()...)
	}
	for _, problem := range sc.store.settings.problems {
		warnings = append(warnings, sc.store.global.warning(problem.Source, "it is ignored: %v", problem.Err))
	}
	if p, found := sc.store.ProjectOf(sc.workDir(view)); found {
		if message := p.warning(); message != "" {
			warnings = append(warnings, Warning{DisplayPath(p.RulesDir()), prompt.Project, message})
		}
	}
	return warnings
}

func (sc *Scope) ruleWarnings(r *rule.Rule, maxRuleBytes int) []Warning {
	var warnings []Warning
	if r.Disabled {
		if sc.shown.Get(r.Name) != nil {
			warnings = append(warnings, sc.warning(r.Name, "it is both enabled and disabled (%s); remove one of the two", r.File))
		}
		return warnings
	}
	if r.Problem != nil {
		warnings = append(warnings, sc.warning(r.Name, "left out: %v", r.Problem))
	}
	if len(r.Body) > maxRuleBytes && !r.Summary {
		warnings = append(warnings, sc.warning(r.Name, "its %d bytes are more than max-rule-bytes (%d), so it is never rendered whole", len(r.Body), maxRuleBytes))
	}
	for _, message := range r.Warnings {
		warnings = append(warnings, sc.warning(r.Name, "%s", message))
	}
	return warnings
}

// nearMissWarnings finds what was surely meant to be a rule, and is not one.
func (sc *Scope) nearMissWarnings() []Warning {
	if sc.err != nil {
		return nil
	}
	var warnings []Warning
	entries, _ := os.ReadDir(sc.Dir())
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, ".") || sc.parsed[name] != nil:
		case looksLikeARule(name) && !entry.IsDir():
			warnings = append(warnings, sc.warning(name, "left out: its name does not end in .md; rename it"))
		case entry.IsDir() && rule.IsName(name) || sc.holdsMarkdown(name):
			warnings = append(warnings, sc.warning(name+"/", "left out: it is a folder, and only files directly in the rules directory are rules; move them up, or use `rulesfs import`"))
		}
	}
	return warnings
}

func looksLikeARule(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	return rule.IsName(name) || slices.Contains([]string{".txt", ".mdx"}, filepath.Ext(name)) && !strings.HasPrefix(name, "licen")
}

func (sc *Scope) holdsMarkdown(name string) (found bool) {
	dir, err := disk.Follow(filepath.Join(sc.Dir(), name))
	if err != nil || sc.files.Guard(dir) != nil {
		return false
	}
	searched := 0
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		found = path != dir && rule.IsName(filepath.Base(path))
		if searched++; found || searched > maxSearched {
			return fs.SkipAll
		}
		return nil
	})
	return found
}
