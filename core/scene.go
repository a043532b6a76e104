package core

import (
	"path"
	"slices"
	"strings"

	"rulesfs/core/catalog"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// A scene is a scope and those above it, as they are now.
type scene struct {
	prompt.Scene
	scopes []*Scope // one for each layer
	site   workspace.Site
	doubt  *message.Message // why rules are awake that may match no file
}

// siteOf returns what lies round a prompt. Outside a workspace, that is one project at most.
func (sc *Scope) siteOf(v View) (site workspace.Site) {
	rs, workDir := sc.rules, v.WorkDir
	switch kind := sc.catalog.Kind; {
	case v.For != "":
		site, workDir = rs.workspaces.Of(v.For), v.For
	case kind == rule.Workspace:
		return rs.workspaces.Around(sc.workspace())
	case kind == rule.Project && workDir == "":
		p, _ := rs.projects.Named(path.Base(sc.catalog.Key))
		return workspace.Site{Projects: []workspace.Enclosing{{Project: p}}}
	case kind == rule.Session && workDir == "":
		if workDir = sc.WorkDir(); sc.session().Agent() != "" {
			site = rs.workspaces.Of(workDir)
		}
	}
	if site.Root != "" {
		return site
	}
	p, found, hung := rs.projects.Of(workDir)
	if found {
		site.Projects, site.Hung = []workspace.Enclosing{{Project: p}}, hung
	}
	return site
}

// stage lists the scopes of a scene, widest first, with layers that are yet to be read.
func (sc *Scope) stage(v View) scene {
	rs, now := sc.rules, scene{site: sc.siteOf(v)}
	add := func(link *Scope, root string) {
		layer := link.layer(nil)
		layer.Root = root
		now.scopes, now.Layers = append(now.scopes, link), append(now.Layers, layer)
	}
	root := now.site.Root
	add(rs.global, root)
	for _, p := range now.site.Projects {
		if p.Trusted || p.Root == v.Trusting {
			add(rs.projectScope(p.Project), p.Base)
			now.Layers[len(now.Layers)-1].Twin = p.Twin
		}
	}
	for _, w := range now.site.Wider {
		add(rs.workspaceScope(w.Workspace), w.Base)
	}
	if root != "" {
		add(rs.workspaceScope(now.site.Workspace), root)
	}
	if sc.catalog.Kind == rule.Session {
		add(sc, root)
	}
	return now
}

// scene has every change that finished before the call, and no half of any other.
func (sc *Scope) scene(v View) (scene, error) {
	now := sc.stage(v)
	catalogs := make([]*catalog.Catalog, len(now.scopes))
	for i, link := range now.scopes {
		catalogs[i] = link.catalog
	}
	sc.rules.desk.Await(catalogs...)
	if err := now.read(v); err != nil {
		return scene{}, err
	}
	sc.sift(&now)
	return now, nil
}

// read fills in the layers of a scene that is staged.
func (s *scene) read(v View) (err error) {
	rules := s.scopes[0].rules
	rules.writer.Flux.Steady(func(only []string) {
		rules.watcher.Barrier()
		for i, link := range s.scopes {
			link.read(&s.Layers[i], only, s.site.Hung)
		}
	})
	if global := s.Layers[0]; !global.Loaded {
		return global.Err
	}
	s.Scene, err = prompt.NewScene(s.Layers, v.Budget, v.Overflow)
	return err
}

// read brings a layer up to date, or only some files of it.
func (sc *Scope) read(layer *prompt.Layer, only []string, hung error) {
	switch {
	case hung != nil && sc.catalog.Kind == rule.Project:
		layer.Snapshot = sc.catalog.Failing(hung)
	case only != nil:
		layer.Snapshot = sc.catalog.Recheck(sc.ownFiles(only))
	default:
		layer.Snapshot = sc.catalog.Sync()
	}
	if sc.catalog.Kind == rule.Workspace && only == nil {
		layer.Order = sc.order.Read(sc.rules.state.Path(sc.catalog.Key, workspace.MovesFile))
	}
}

// sift finds the rules whose globs match no file of the workspace.
func (sc *Scope) sift(now *scene) {
	if now.site.Root == "" || now.Layers[0].Settings.Values["relevance"] == "off" {
		return
	}
	if sc.catalog.Kind == rule.Session && sc.Exists() {
		now.doubt = sc.sieve.SiftOnce(now.Layers, &sc.rules.files, sc.session().AwakeFile())
	} else {
		now.doubt = sc.rules.workspaceScope(now.site.Workspace).sieve.Sift(now.Layers, &sc.rules.files)
	}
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

func (s scene) owner(l prompt.Layer) *Scope {
	return s.scopes[slices.IndexFunc(s.scopes, func(sc *Scope) bool { return sc.catalog.Key == l.Key })]
}

// kindOf tells a scope from the others of the scene: by its kind, and also by its name if a narrower one has that kind.
func (s scene) kindOf(sc *Scope) string {
	kind, narrower := sc.catalog.Kind, s.scopes[slices.Index(s.scopes, sc)+1:]
	if slices.ContainsFunc(narrower, func(other *Scope) bool { return other.catalog.Kind == kind }) {
		return kind.String() + " " + path.Base(sc.catalog.Key)
	}
	return kind.String()
}

// render returns the scene, and its prompt.
func (sc *Scope) render(v View) (scene, *prompt.Rendering, error) {
	now, err := sc.scene(v)
	if err != nil {
		return now, nil, err
	}
	return now, sc.rules.prompts.Render(now.Scene), nil
}
