package core

import (
	"path"
	"slices"
	"strings"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/project"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/view"
)

// A scene is a scope and those above it, as they are now.
type scene struct {
	view.Scene
	scopes  []*Scope        // one for each layer
	project project.Project // trusted or not; zero for none
}

// scene has every change that finished before the call, and no half of any other.
func (sc *Scope) scene(v View) (scene, error) {
	s := sc.store
	now := scene{scopes: []*Scope{s.global}}
	var hung error
	if now.project, hung = sc.projectOf(v); now.project.Trusted {
		now.scopes = append(now.scopes, s.projectScope(now.project))
	}
	if sc.rules.Kind == rule.Session {
		now.scopes = append(now.scopes, sc)
	}
	catalogs, layers := make([]*catalog.Catalog, len(now.scopes)), make([]view.Layer, len(now.scopes))
	for i, link := range now.scopes {
		catalogs[i] = link.rules
	}
	s.desk.Await(catalogs...)
	s.writer.Flux.Steady(func(only []string) {
		s.watcher.Barrier()
		for i, link := range now.scopes {
			switch {
			case hung != nil && link.rules.Kind == rule.Project:
				layers[i] = link.layer(link.rules.Failing(hung))
			case only != nil:
				layers[i] = link.layer(link.rules.Recheck(link.ownFiles(only)))
			default:
				layers[i] = link.layer(link.rules.Sync())
			}
		}
	})
	if !layers[0].Loaded {
		return scene{}, layers[0].Err
	}
	var err error
	now.Scene, err = view.New(layers, v.Budget, v.Overflow)
	return now, err
}

func (sc *Scope) projectOf(v View) (p project.Project, hung error) {
	switch projects := sc.store.projects; {
	case v.WorkDir != "":
		p, _, hung = projects.Of(v.WorkDir)
	case sc.rules.Kind == rule.Session:
		p, _, hung = projects.Of(sc.WorkDir())
	case sc.rules.Kind == rule.Project:
		p, _ = projects.Named(path.Base(sc.rules.Key))
	}
	return p, hung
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

// render returns the scene, and its prompt.
func (sc *Scope) render(v View) (scene, *view.Rendering, error) {
	now, err := sc.scene(v)
	if err != nil {
		return now, nil, err
	}
	return now, sc.store.prompts.Render(now.Scene), nil
}
