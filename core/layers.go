package core

import (
	"path"
	"slices"
	"strings"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// A stack is a scope and those above it, widest first, as they are at one moment.
type stack struct {
	prompt.Stack
	scopes []*Scope // one for each layer
	site   workspace.Site
	sifted bool               // it lacks the global rules that one tool call does not concern
	doubt  *message.Message   // why rules are awake that may match no file
	broken []*message.Message // the manifests that cannot be read
}

// render returns the layers of a View, and their prompt.
func (sc *Scope) render(v View) (stack, *prompt.Rendering, error) {
	now, err := sc.layers(v)
	if err != nil {
		return now, nil, err
	}
	return now, now.Render(sc.rules.prompts), nil
}

// layers have every change that finished before the call, and no half of any other.
func (sc *Scope) layers(v View) (stack, error) { return sc.readLayers(sc.stackOf(v), v) }

func (sc *Scope) readLayers(now stack, v View) (stack, error) {
	for _, p := range now.site.Projects {
		if now.site.Hung == nil && sc.rules.isUnkept(p.Project) && sc.rules.workspaces.IsUpgraded() {
			_ = sc.rules.keepText(p.Project) // else its files wait
		}
	}
	catalogs := make([]*catalog.Catalog, len(now.scopes))
	for i, scope := range now.scopes {
		catalogs[i] = scope.catalog
	}
	sc.rules.saves.Await(catalogs...)
	if err := now.read(v); err != nil {
		return stack{}, err
	}
	sc.findDormant(&now)
	return now, nil
}

// siteOf returns what lies round a prompt. Outside a workspace, that is one project at most.
func (sc *Scope) siteOf(v View) (site workspace.Site) {
	rs, workDir := sc.rules, v.WorkDir
	switch kind := sc.Kind(); {
	case v.For != "":
		site, workDir = rs.workspaces.Of(v.For), v.For
	case kind == rule.Workspace:
		return rs.workspaces.Around(sc.workspace())
	case kind == rule.Project && workDir == "":
		p, _ := rs.projects.Named(path.Base(sc.catalog.Key))
		return workspace.Site{Projects: []workspace.Enclosing{{Project: p}}}
	case kind == rule.Session && workDir == "":
		workDir = sc.Session().WorkDir()
		if sc.Session().Agent() != "" {
			site = rs.workspaces.Of(workDir)
		}
	}
	if site.Root != "" {
		return site
	}
	if p, found, hung := rs.projects.Of(workDir); found {
		site.Projects, site.Hung = []workspace.Enclosing{{Project: p.Project}}, hung
	}
	return site
}

// stackOf lists the scopes of a View, with layers that are yet to be read.
func (sc *Scope) stackOf(v View) stack { return sc.stackAt(sc.siteOf(v), v.Trusting) }

// everyProject is the Trusting of a View that takes them all as they are on disk.
const everyProject = "*"

func (sc *Scope) stackAt(site workspace.Site, trusting string) stack {
	rs, now := sc.rules, stack{site: site}
	add := func(scope *Scope, root, twin string) {
		layer := prompt.Layer{Key: scope.catalog.Key, Scope: scope.Kind(), Dir: scope.shown, Root: root, Twin: twin}
		now.scopes, now.Layers = append(now.scopes, scope), append(now.Layers, layer)
	}
	root := now.site.Root
	add(rs.global, site.Base, "")
	for _, p := range now.site.Projects {
		if p.Root == trusting || trusting == everyProject { // no other prompt has this scope
			p.Terms = workspace.Follow
			asOnDisk := catalog.New(rs.projectConfig(p.Project))
			add(&Scope{rules: rs, catalog: asOnDisk, shown: disk.Tilde(p.RulesDir())}, p.Base, p.Twin)
		} else if p.Trusted {
			add(rs.projectScope(p.Project), p.Base, p.Twin)
		}
	}
	for _, w := range now.site.Wider {
		add(rs.workspaceScope(w.Workspace), w.Base, "")
	}
	if root != "" {
		add(rs.workspaceScope(now.site.Workspace), root, "")
		now.Layers[len(now.Layers)-1].Orphans = now.site.Orphans
	}
	if sc.Kind() == rule.Session {
		add(sc, root, "")
	}
	return now
}

// read fills in the layers, and does so again for any files that were in the middle of a change meanwhile.
func (s *stack) read(v View) (err error) {
	rs, moves := s.scopes[0].rules, make([]workspace.Stored, len(s.scopes))
	rs.writer.Pending.ReadWhole(func(only []string) {
		rs.watcher.Barrier()
		for i, sc := range s.scopes {
			layer := &s.Layers[i]
			switch {
			case s.site.Hung != nil && sc.Kind() == rule.Project:
				layer.Snapshot = sc.catalog.Failing(s.site.Hung)
			case only != nil:
				layer.Snapshot = sc.catalog.Recheck(sc.ownFiles(only))
			default:
				layer.Snapshot = sc.catalog.Sync()
			}
			if sc.Kind() == rule.Workspace && only == nil && !s.site.IsOtherWorktree(layer.Key) {
				moves[i] = rs.workspaces.Stored(layer.Key)
			}
		}
	})
	if global := s.Layers[0]; !global.Loaded {
		return global.Err
	}
	for i, sc := range s.scopes {
		if moves[i] != (workspace.Stored{}) {
			s.Layers[i].Order = rs.workspaces.Order(moves[i], s.movable(), sc.order.Load())
			sc.order.Store(s.Layers[i].Order)
		}
	}
	s.Stack, err = prompt.NewStack(s.Layers, v.Budget, v.Overflow)
	return err
}

// ownFiles picks the scope's files from some that have their scope's key before them.
func (sc *Scope) ownFiles(all []string) (files []string) {
	for _, keyed := range all {
		if file, ok := strings.CutPrefix(keyed, sc.catalog.Key+"/"); ok {
			files = append(files, file)
		}
	}
	return files
}

// owner returns the scope whose layer this is.
func (s stack) owner(l prompt.Layer) *Scope {
	return s.scopes[slices.IndexFunc(s.scopes, func(sc *Scope) bool { return sc.catalog.Key == l.Key })]
}

// kindOf tells a scope from the others: by its kind, and also by its name if a narrower one has that kind.
func (s stack) kindOf(sc *Scope) string {
	narrower := s.scopes[slices.Index(s.scopes, sc)+1:]
	if slices.ContainsFunc(narrower, func(other *Scope) bool { return other.Kind() == sc.Kind() }) {
		return sc.Kind().String() + " " + path.Base(sc.catalog.Key)
	}
	return sc.Kind().String()
}
