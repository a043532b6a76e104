//go:build linux || darwin

package tree

import (
	"context"
	"maps"
	"path"
	"slices"

	"rulesfs/core"
)

// follow has changes to a scope's prompt reported from now on. Of the many scopes, only those that someone has listed count.
func (t *Tree) follow(scope *core.Scope) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, followed := t.followed[scope]; !followed {
		t.followed[scope] = core.Prompt{}
	}
}

// Follow calls changed at once and after each change, until ctx ends, with the paths that changed with no
// call on them. It asks inUse before it spends work on a path.
func (t *Tree) Follow(ctx context.Context, inUse func(path string) bool, changed func(paths []string)) {
	t.store.Follow(ctx, func(outside []core.Rule) {
		t.touch()
		var paths []string
		for _, r := range outside {
			// Any folder on the way may have come or gone with the rule.
			for at := r.MountPath(); at != r.Scope.MountPath(); at = path.Dir(at) {
				paths = append(paths, at)
			}
		}
		t.mu.Lock()
		maps.DeleteFunc(t.followed, func(scope *core.Scope, _ core.Prompt) bool { return !inUse(scope.MountPath()) })
		followed := maps.Clone(t.followed)
		t.mu.Unlock()
		for scope, last := range followed {
			paths = append(paths, t.news(scope, last, inUse)...)
		}
		slices.Sort(paths)
		changed(slices.Compact(paths))
	})
}

// news returns the generated files of a scope that may have changed.
func (t *Tree) news(scope *core.Scope, last core.Prompt, inUse func(path string) bool) (paths []string) {
	if prompt, err := scope.Prompt(core.View{}); err == nil && prompt != last {
		t.mu.Lock()
		t.followed[scope] = prompt
		t.mu.Unlock()
		paths = append(paths, path.Join(scope.MountPath(), renderedName))
	}
	for _, name := range []string{statusName, jsonName} {
		if status := path.Join(scope.MountPath(), name); inUse(status) { // it is costly to make for nobody
			paths = append(paths, status)
		}
	}
	return paths
}
