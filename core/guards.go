package core

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"rulesfs/core/disk"
	"rulesfs/core/guard"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
	"rulesfs/core/workspace"
)

// guardRules returns what a call is held to, by an agent that has this stack. While paused, that is nothing.
func (sc *Scope) guardRules(home stack, v View) guard.Rules {
	if home.Paused || len(home.Layers) == 0 {
		return guard.Rules{}
	}
	rs, workDir := sc.rules, cmp.Or(v.For, v.WorkDir, sc.Session().WorkDir())
	rules := guard.Rules{Home: home.guards(workDir)}
	rules.Own = guard.Own{Dir: disk.Resolve(rs.dir), Mountpoint: rs.Mountpoint(), Switches: rs.switches}
	if sc.Kind() == rule.Session {
		rules.Debts = sc.Session().Debts()
	}
	byRoot, hung := map[string][]guard.Rule{home.site.Root: nil}, home.site.Hung != nil
	rules.At = func(dir string) []guard.Rule {
		var site workspace.Site
		if !hung { // each more would cost the agent another wait
			site = rs.global.siteOf(View{For: dir})
			hung = site.Hung != nil
		}
		if site.Root == "" || site.Loose && !rs.state.Has(site.Key()) {
			return home.looseGuards(dir, workDir)
		}
		if _, known := byRoot[site.Root]; !known {
			there := sc.stackAt(site, v.Trusting)
			if byRoot[site.Root] = nil; there.read(View{}) == nil {
				byRoot[site.Root] = there.guards(site.Root)
			}
		}
		return byRoot[site.Root]
	}
	return rules
}

// guards returns the enabled rules that have any, whatever the budget has done to their text.
func (s stack) guards(workDir string) (all []guard.Rule) {
	rs, roots := s.scopes[0].rules, s.roots(workDir)
	heedsFiles := s.site.Root != "" && s.Layers[0].Settings.Values["relevance"] != "off"
	for i, l := range s.Layers {
		here := s.Here(l)
		for _, r := range l.Rules {
			tier, moved := here.Place(r)
			if tier == rule.Disabled || !r.Guards.Enforce() {
				continue
			}
			held := guard.Rule{
				Rule: r, Key: prompt.Key(l.Key, string(r.Name)), Scope: l.Scope, Root: roots[i],
				Path: filepath.Join(s.scopes[i].Dir(), r.File),
			}
			if heedsFiles && (r.Mode == rule.ByFile || r.Uses != nil) && tier != rule.Highest && !moved {
				var own rule.Conditions
				own.Add(r)
				held.Applies = sync.OnceValue(func() bool { // now, and not as the session began
					return rs.files.Holds(roots[i], l.Asked, own)
				})
			}
			all = append(all, held)
		}
	}
	return all
}

// looseGuards returns those of a directory that is in no repository, and has no rules of its own.
func (s stack) looseGuards(dir, workDir string) []guard.Rule {
	if disk.Within(s.roots(workDir)[0], disk.Resolve(dir)) {
		return nil
	}
	wide := stack{site: workspace.Site{Workspace: workspace.Workspace{Root: dir}}}
	for i, l := range s.Layers {
		if l.Scope == rule.Global || l.Scope == rule.Session {
			l.Root = dir
			wide.Layers, wide.scopes = append(wide.Layers, l), append(wide.scopes, s.scopes[i])
		}
	}
	all := wide.guards(dir)
	for i := range all {
		all[i].Loose = true
	}
	return all
}

// switches returns the files by which all guards can be turned off.
func (rs *Rules) switches() []guard.Switch {
	binary, _ := os.Executable()
	all := []guard.Switch{
		{Path: filepath.Join(rs.dir, settings.PausedFile)}, {Path: filepath.Join(rs.dir, settings.IgnoreFile)},
		{Path: filepath.Join(workspace.RulesPath, settings.IgnoreFile)}, {Path: cmp.Or(binary, "rulesfs")},
	}
	for _, name := range []string{"approvals", "projects", "owners", "workspaces", "agents"} {
		all = append(all, guard.Switch{Path: rs.state.Path(name)})
	}
	if rs.Switches != nil {
		return slices.Concat(all, rs.Switches())
	}
	return all
}

// ruleText returns a rule's text for a denial, within the budget.
func (s stack) ruleText(r guard.Rule) string {
	return prompt.Quote(r.Rule, disk.Tilde(r.Path), s.Options)
}
