package session

import (
	"path"
	"slices"

	"rulesfs/core/guard"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// A touch finds which rules are for the files of one call. It reads the manifests as they are now, so a dependency
// that was added in this session counts, though the prompt holds to those that it began with.
type touch struct {
	Rules
	added   []guard.Addition
	near    map[string]*workspace.Near // by root
	settled map[ruleForFile]bool
}

type ruleForFile struct {
	key  string
	file int
}

// fromRoots returns, for each source, some paths as its globs take them, or "" for one that lies elsewhere.
// One more "" stands for the dependencies that the call adds.
func (r Rules) fromRoots(paths []string) [][]string {
	all := make([][]string, len(r.Roots))
	for i, root := range r.Roots {
		all[i] = make([]string, len(paths)+1)
		for j, path := range paths {
			all[i][j], _ = rule.Inside(root, path)
		}
	}
	return all
}

// leavesOut reports whether a rule's globs match none of a call's files.
func (r Rules) leavesOut(e prompt.Entry, paths []string) bool {
	if e.Rule.Globs == nil || e.Rule.MarkedAlways || r.Roots[e.Source] == "" {
		return false
	}
	return !slices.ContainsFunc(paths, func(path string) bool { return path != "" && e.Rule.Globs.Match(path) })
}

// filesOf returns which of some paths an entry speaks for, and the best sign that it has at any. One of a file's own
// workspace comes first, and settles that for the rule, also if it only says that the rule is off there.
func (t touch) filesOf(e prompt.Entry, paths []string) (files []int, best workspace.Sign) {
	r := e.Rule
	if best = t.signAdded(e); best.Strength != workspace.Unused {
		files = []int{len(paths) - 1}
	}
	if e.InForce() && !e.ForAllFiles && e.Uses == nil && (r.Globs == nil || r.Mode == rule.OnRequest) {
		return files, best
	}
	for i, path := range paths {
		at := ruleForFile{e.RuleKey(), i}
		if path == "" || t.settled[at] || !e.ForAllFiles && e.InForce() && !r.Globs.Match(path) {
			continue
		}
		if t.settled[at] = e.Elsewhere; e.Uses != nil && e.InForce() {
			sign := t.signAt(e, path)
			if sign.Strength == workspace.Unused {
				continue
			} else if sign.Strength > best.Strength {
				best = sign
			}
		}
		files = append(files, i)
	}
	return files, best
}

func (t touch) in(e prompt.Entry) *workspace.Near {
	root := t.Roots[e.Source]
	if t.near[root] == nil {
		t.near[root] = t.Files.Near(root)
	}
	return t.near[root]
}

func (t touch) signAt(e prompt.Entry, file string) workspace.Sign {
	if e.Elsewhere {
		e.Sign = workspace.Sign{} // it may be that of the agent's own workspace
	}
	return t.in(e).At(file).Sign(e.Rule, e.Sign)
}

// signAdded returns the sign that the call gives a rule by adding a dependency, if it does.
func (t touch) signAdded(e prompt.Entry) workspace.Sign {
	if e.Uses == nil || e.Elsewhere {
		return workspace.Sign{}
	}
	for _, a := range t.added {
		manifest, _ := rule.Inside(t.Roots[e.Source], a.Dir+"/manifest")
		if after, isNew := t.in(e).Adding(path.Dir(manifest), a.Packages, a.Language); e.Uses.Mentions(isNew) {
			return after.Of(e.Uses)
		}
	}
	return workspace.Sign{}
}

// lacks reports whether a rule is for technologies that its workspace does not use, even now.
func (t touch) lacks(e prompt.Entry) bool {
	if !e.IsUnused() || t.signAdded(e).Strength != workspace.Unused {
		return false
	}
	var all rule.Conditions
	for _, other := range t.Entries {
		if other.Uses != nil && other.Rule.Trigger != nil {
			all.Uses = append(all.Uses, other.Uses)
		}
	}
	return !t.Files.Holds(t.Roots[e.Source], all, rule.Conditions{Uses: []*rule.Uses{e.Uses}})
}
