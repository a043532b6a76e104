package core

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// Workspace returns the scope of a directory's workspace: its nearest ancestor that has .git or is a project,
// or else the directory itself. The home directory and / are none, and for them it returns the global scope.
func (rs *Rules) Workspace(dir string) *Scope {
	if w := rs.workspaces.Nearest(dir); w.Root != "" {
		return rs.workspaceScope(w)
	}
	return rs.global
}

func (rs *Rules) workspaceScope(w workspace.Workspace) *Scope {
	return rs.scope(catalog.Config{
		Key: w.Key(), Kind: rule.Workspace, Dir: rs.workspaces.RulesDir(w), Guard: rs.outsideMount,
		Make: func() error { return rs.workspaces.Make(w) },
	})
}

// Workspaces lists the names of those that have rules or moves of their own, or were read in the last 30 days.
func (rs *Rules) Workspaces() []string { return rs.workspaces.List() }

func (sc *Scope) workspace() (w workspace.Workspace) {
	if sc.Kind() == rule.Workspace {
		w, _ = sc.rules.workspaces.Named(path.Base(sc.catalog.Key))
	}
	return w
}

// Root returns the directory of a workspace, and "" for any other scope.
func (sc *Scope) Root() string { return sc.workspace().Root }

// IsGone reports whether a workspace's directory is not there, so that its private rules hold nowhere.
func (sc *Scope) IsGone() bool {
	gone, _ := disk.Timed(time.Second, func() (bool, error) { return sc.rules.workspaces.IsGone(sc.workspace()), nil })
	return gone
}

// A Link is a rule of a wider scope, as a workspace shows it among its own.
type Link struct {
	Name string // the rule's, with its scope in it if a narrower one has that name too: "go (global).md"
	To   Rule
}

// Links returns the wider rules that are in one of a workspace's tiers, by Name. Do not change the slice.
func (sc *Scope) Links(tier Tier) []Link {
	if sc.Kind() != rule.Workspace {
		return nil
	}
	now := sc.stackOf(View{})
	if now.read(View{}) != nil {
		return nil
	}
	return sc.rules.links.Get(sc.catalog.Key, now.Stack, func() map[Tier][]Link { return now.linksIn(sc) })[tier]
}

func (s stack) linksIn(sc *Scope) map[Tier][]Link {
	links, taken := map[Tier][]Link{}, map[string]bool{}
	for i, l := range slices.Backward(s.Layers) {
		owner, here := s.scopes[i], s.Here(l)
		for _, r := range l.Rules {
			name := string(r.Name)
			for n := 1; owner != sc && taken[name]; n++ {
				name = qualified(r.Name, s.kindOf(owner), n)
			}
			taken[name] = true
			if place, _ := here.Place(r); owner != sc {
				tier := Tier(place.String())
				links[tier] = append(links[tier], Link{name, owner.ruleAt(r.Address())})
			}
		}
	}
	for _, inTier := range links {
		slices.SortFunc(inTier, func(a, b Link) int { return strings.Compare(a.Name, b.Name) })
	}
	return links
}

func qualified(name rule.Name, scope string, n int) string {
	if n > 1 {
		scope = fmt.Sprint(scope, " ", n)
	}
	ending := path.Ext(string(name))
	return strings.TrimSuffix(string(name), ending) + " (" + scope + ")" + ending
}
