package core

import (
	"path"
	"slices"
	"strings"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/project"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/view"
	"rulesfs/core/internal/workspace"
	"rulesfs/core/message"
)

// A scene is a scope and those above it, as they are now.
type scene struct {
	view.Scene
	scopes []*Scope // one for each layer
	site   workspace.Site
	doubt  *message.Message // why rules are awake that may match no file
}

// siteOf returns what lies round a prompt. Outside a workspace, that is one project at most.
func (sc *Scope) siteOf(v View) (site workspace.Site) {
	s, workDir := sc.store, v.WorkDir
	switch kind := sc.rules.Kind; {
	case v.For != "":
		site, workDir = s.workspaces.Of(v.For), v.For
	case kind == rule.Workspace:
		return s.workspaces.Around(sc.workspace())
	case kind == rule.Project && workDir == "":
		p, _ := s.projects.Named(path.Base(sc.rules.Key))
		return workspace.Site{Projects: []project.Enclosing{{Project: p}}}
	case kind == rule.Session && workDir == "":
		if workDir = sc.WorkDir(); sc.session().Agent() != "" {
			site = s.workspaces.Of(workDir)
		}
	}
	if site.Root != "" {
		return site
	}
	p, found, hung := s.projects.Of(workDir)
	if found {
		site.Projects, site.Hung = []project.Enclosing{{Project: p}}, hung
	}
	return site
}

// stage lists the scopes of a scene, widest first, with layers that are yet to be read.
func (sc *Scope) stage(v View) scene {
	s, now := sc.store, scene{site: sc.siteOf(v)}
	add := func(link *Scope, root string) {
		layer := link.layer(nil)
		layer.Root = root
		now.scopes, now.Layers = append(now.scopes, link), append(now.Layers, layer)
	}
	root := now.site.Root
	add(s.global, root)
	for _, p := range now.site.Projects {
		if p.Trusted || p.Root == v.Trusting {
			add(s.projectScope(p.Project), p.Base)
			now.Layers[len(now.Layers)-1].Twin = p.Twin
		}
	}
	for _, w := range now.site.Wider {
		add(s.workspaceScope(w.Workspace), w.Base)
	}
	if root != "" {
		add(s.workspaceScope(now.site.Workspace), root)
	}
	if sc.rules.Kind == rule.Session {
		add(sc, root)
	}
	return now
}

// scene has every change that finished before the call, and no half of any other.
func (sc *Scope) scene(v View) (scene, error) {
	now := sc.stage(v)
	catalogs := make([]*catalog.Catalog, len(now.scopes))
	for i, link := range now.scopes {
		catalogs[i] = link.rules
	}
	sc.store.desk.Await(catalogs...)
	if err := now.read(v); err != nil {
		return scene{}, err
	}
	sc.sift(&now)
	return now, nil
}

// read fills in the layers of a scene that is staged.
func (s *scene) read(v View) (err error) {
	store := s.scopes[0].store
	store.writer.Flux.Steady(func(only []string) {
		store.watcher.Barrier()
		for i, link := range s.scopes {
			link.read(&s.Layers[i], only, s.site.Hung)
		}
	})
	if global := s.Layers[0]; !global.Loaded {
		return global.Err
	}
	s.Scene, err = view.New(s.Layers, v.Budget, v.Overflow)
	return err
}

// read brings a layer up to date, or only some files of it.
func (sc *Scope) read(layer *view.Layer, only []string, hung error) {
	switch {
	case hung != nil && sc.rules.Kind == rule.Project:
		layer.Snapshot = sc.rules.Failing(hung)
	case only != nil:
		layer.Snapshot = sc.rules.Recheck(sc.ownFiles(only))
	default:
		layer.Snapshot = sc.rules.Sync()
	}
	if sc.rules.Kind == rule.Workspace && only == nil {
		layer.Order = sc.order.Read(sc.store.state.Path(sc.rules.Key, workspace.MovesFile))
	}
}

// sift finds the rules whose globs match no file of the workspace.
func (sc *Scope) sift(now *scene) {
	if now.site.Root == "" || now.Layers[0].Settings.Values["relevance"] == "off" {
		return
	}
	if sc.rules.Kind == rule.Session && sc.Exists() {
		now.doubt = sc.sieve.SiftOnce(now.Layers, &sc.store.files, sc.session().AwakeFile())
	} else {
		now.doubt = sc.store.workspaceScope(now.site.Workspace).sieve.Sift(now.Layers, &sc.store.files)
	}
}

// ownFiles picks the scope's files from some that have their scope's key before them.
func (sc *Scope) ownFiles(all []string) (files []string) {
	for _, keyed := range all {
		if file, ok := strings.CutPrefix(keyed, sc.rules.Key+"/"); ok {
			files = append(files, file)
		}
	}
	return files
}

func (s scene) owner(l view.Layer) *Scope {
	return s.scopes[slices.IndexFunc(s.scopes, func(sc *Scope) bool { return sc.rules.Key == l.Key })]
}

// kindOf tells a scope from the others of the scene: by its kind, and also by its name if a narrower one has that kind.
func (s scene) kindOf(sc *Scope) string {
	kind, narrower := sc.rules.Kind, s.scopes[slices.Index(s.scopes, sc)+1:]
	if slices.ContainsFunc(narrower, func(other *Scope) bool { return other.rules.Kind == kind }) {
		return kind.String() + " " + path.Base(sc.rules.Key)
	}
	return kind.String()
}

// render returns the scene, and its prompt.
func (sc *Scope) render(v View) (scene, *view.Rendering, error) {
	now, err := sc.scene(v)
	if err != nil {
		return now, nil, err
	}
	return now, sc.store.prompts.Render(now.Scene), nil
}
