package core

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
	"rulesfs/core/workspace"
)

// longSave is when a file that is still open for writing is no longer in mid-save.
const longSave = 2 * time.Second

// A Warning is what the user should know about one file or folder.
type Warning struct {
	Name  string           `json:"name"`
	Scope rule.Scope       `json:"scope"`
	Cause *message.Message `json:"message"`
}

type warnings []Warning

func (all *warnings) add(name string, scope rule.Scope, cause error) {
	*all = append(*all, Warning{name, scope, message.Of(cause)})
}

// placeWarnings covers what is wrong with the directories, the settings, the projects and the workspace.
func (s stack) placeWarnings() (all warnings) {
	rs := s.scopes[0].rules
	for i, l := range s.Layers {
		all = append(all, s.scopes[i].directoryWarnings(l)...)
		if l.Order != nil && l.Order.Err != nil {
			file := rs.state.Path(l.Key, workspace.MovesFile)
			all.add(disk.Display(file), l.Scope, message.OrderUnreadable.With(l.Order.Err))
		}
		if l.Order != nil && l.Key == s.site.Key() {
			for _, name := range l.Order.Lost {
				all.add(string(name), rule.Workspace, message.MovedRuleGone)
			}
		}
	}
	for _, p := range s.site.Projects {
		isGone := func(l prompt.Layer) bool { return l.Key == p.Key() && l.Err == nil && !l.Exists && p.Follows() }
		if !p.Trusted {
			all.add(disk.Display(p.RulesDir()), rule.Project, message.ProjectUntrusted.With(disk.Display(p.Root)))
		} else if slices.ContainsFunc(s.Layers, isGone) {
			all.add(disk.Display(p.RulesDir()), rule.Project, message.ProjectRulesGone.With(disk.Display(p.Root)))
		}
	}
	if s.site.Root == "" {
		return all
	}
	if s.site.Orphans {
		all.add(disk.Display(s.site.Root), rule.Workspace, message.OrphansWait)
	}
	for _, w := range rs.workspaces.Stranded(s.site) {
		all.add(disk.Display(w.Root), rule.Workspace, message.WorkspaceSwallowed.With(disk.Display(w.Key())))
	}
	if s.doubt != nil {
		all.add(disk.Display(s.site.Root), rule.Workspace, message.StayAwake.With(s.doubt))
	}
	for _, manifest := range s.broken {
		all.add(disk.Display(s.site.Root), rule.Workspace, manifest)
	}
	return all
}

func (sc *Scope) directoryWarnings(l prompt.Layer) (all warnings) {
	if l.Err != nil {
		all.add(message.Inline(l.Dir), l.Scope, message.LastSeenInForce.With(l.Err))
		return all
	}
	for _, c := range l.Waiting {
		all.add(c.File, l.Scope, message.ChangeWaits.With(kindOf(c), disk.Display(sc.catalog.Approved.Root)))
	}
	for _, folder := range slices.Sorted(maps.Keys(l.Gaps)) {
		name, says := folder+"/", message.LeftOut
		if rule.IsFile(folder) {
			name = folder
		}
		if errors.Is(l.Gaps[folder], os.ErrDeadlineExceeded) {
			says = message.LastSeenOrMissing
		}
		all.add(name, l.Scope, says.With(l.Gaps[folder]))
	}
	for _, stray := range sc.catalog.Strays() {
		all.add(stray.Path, l.Scope, message.LeftOut.With(stray.Why))
	}
	if l.Settings != nil {
		for _, problem := range l.Settings.Problems {
			all.add(problem.Source, l.Scope, message.SettingIgnored.With(problem.Err))
		}
	}
	return all
}

// ruleWarnings covers what one rule's file says.
func (sc *Scope) ruleWarnings(e prompt.Entry, maxRuleBytes int) (all warnings) {
	r := e.Rule
	warn := func(cause error) { all.add(string(r.Name), sc.Kind(), cause) }
	if r.Disabled && sc.catalog.Peek(string(r.Name)).Rule != nil {
		warn(message.EnabledAndDisabled.With(r.File))
	}
	if e.State == prompt.Disabled {
		return all
	}
	if r.Problem != nil {
		warn(message.LeftOut.With(r.Problem))
	}
	if len(r.Body) > maxRuleBytes && !r.Summary {
		warn(message.NeverWhole.With(len(r.Body), maxRuleBytes))
	}
	if line := r.Import(); line != "" && !sc.linksTo(path.Base(line[1:])) {
		warn(message.ImportIsText.With(line))
	}
	for _, cause := range r.Warnings {
		warn(cause)
	}
	return all
}

// linksTo reports whether one of the scope's rules is a link to a file of this name, as connect makes for an import.
func (sc *Scope) linksTo(base string) bool {
	return slices.ContainsFunc(sc.catalog.Last().Rules, func(r *rule.Rule) bool {
		f := sc.catalog.Peek(r.File).File
		return f != nil && f.Link != "" && filepath.Base(f.Real) == base
	})
}

// mountWarnings covers what has happened in a mount, as opposed to what the files say.
func (s stack) mountWarnings() (all warnings) {
	for i, sc := range s.scopes {
		for _, note := range sc.rules.notes.Of(sc.catalog) {
			all.add(string(note.Name), sc.Kind(), note.Message())
		}
		for _, name := range sc.rules.saves.Unfinished(sc.catalog, longSave) {
			all.add(string(name), sc.Kind(), message.StillOpen)
		}
		all = append(all, scratchWarnings(s.Layers[i], sc.ScratchDir())...)
	}
	return all
}

// scratchWarnings finds scratch files that someone may take for a rule or a setting.
func scratchWarnings(l prompt.Layer, scratchDir string) (all warnings) {
	if _, err := os.Lstat(scratchDir); err != nil {
		return nil
	}
	rules := map[string][]string{} // by folder
	for _, r := range l.Rules {
		rules[r.Name.Folder()] = append(rules[r.Name.Folder()], r.Name.Base())
	}
	for _, tier := range Tiers() {
		for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
			folder := queue[0]
			for _, entry := range leftovers(filepath.Join(scratchDir, string(tier), folder), rules[folder]) {
				switch name := path.Join(folder, entry.Name()); {
				case entry.IsDir() && rule.IsFolder(name):
					queue = append(queue, name)
				case folder == "." || !rule.IsPaperwork(entry.Name()):
					all.add(string(tier)+"/"+name, l.Scope, message.ScratchFile.With(message.ScratchName))
				case !unicode.IsUpper(rune(entry.Name()[0])): // else it came with a collection, and is meant as no rule
					all.add(string(tier)+"/"+name, l.Scope, message.ScratchFile.With(message.ScratchPaperwork))
				}
			}
		}
	}
	realSettings := append(settings.Names(), path.Base(settings.IgnoreFile))
	for _, entry := range leftovers(filepath.Join(scratchDir, "settings"), realSettings) {
		all.add("settings/"+entry.Name(), l.Scope, message.ScratchSetting)
	}
	return all
}

// leftovers passes over backups of a name that is there, and hidden files, unless all that is wrong is the dot.
func leftovers(dir string, originals []string) []fs.DirEntry {
	entries, _ := os.ReadDir(dir)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		name, bare := entry.Name(), strings.TrimLeft(entry.Name(), ".#~_")
		isBackupOf := func(original string) bool { return strings.HasPrefix(bare, strings.TrimLeft(original, "#~_")) }
		looksLikeRules := rule.IsName(bare) && strings.Count(bare, ".") == 1 || strings.HasSuffix(name, "rules")
		hidden := name[0] == '.' && (!entry.Type().IsRegular() || !looksLikeRules)
		return hidden || !entry.IsDir() && slices.ContainsFunc(originals, isBackupOf)
	})
}

// MountpointWarnings names what misleads a reader of the mountpoint while nothing is mounted:
// a copy that is out of date, and files that were put beside it as if the rules were mounted.
func (rs *Rules) MountpointWarnings() (all []Warning) {
	copyPath, exposed := rs.ExposedCopy()
	if !exposed {
		return nil
	}
	if rs.CopyIsStale() {
		all = append(all, Warning{disk.Display(copyPath), rule.Global, message.CopyOutOfDate.With()})
	}
	dir := filepath.Dir(copyPath)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); name != mounts.Rendered && !disk.IsTemp(name) && !isHereLink(dir, name) {
			all = append(all, Warning{disk.Display(filepath.Join(dir, name)), rule.Global, message.NothingMounted.With()})
		}
	}
	return all
}
