//go:build linux || darwin

package tree

import (
	"context"
	"path"
	"slices"
	"time"

	"rulesfs/core"
)

// maxFollowed is enough for the windows that are open, and keeps a walk of the whole mount from making each change costly.
const maxFollowed = 32

// A followed is a scope whose generated files are reported.
type followed struct {
	scope *core.Scope
	made  time.Time // of the prompt that was last reported; only Follow uses it
}

// Heed takes a directory that someone has listed. Of the many scopes, only the top and the last of these are followed.
func (t *Tree) Heed(path string) {
	root, ok := t.trace(path).(scopeRoot)
	if !ok || root.isTop() {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	heeded := &followed{scope: root.scope}
	if i := slices.IndexFunc(t.followed, func(f *followed) bool { return f.scope == root.scope }); i >= 0 {
		heeded = t.followed[i]
		t.followed = slices.Delete(t.followed, i, i+1)
	}
	t.followed = slices.Insert(t.followed[:min(len(t.followed), maxFollowed)], 1, heeded)
}

// Follow calls changed at once and after each change, until ctx ends, with the paths that changed with no
// call on them. It asks inUse before it spends work on a path.
func (t *Tree) Follow(ctx context.Context, inUse func(path string) bool, changed func(paths []string)) {
	t.rules.Follow(ctx, func(outside []core.Rule) {
		t.touch()
		var paths []string
		for _, r := range outside {
			// Any folder on the way may have come or gone with the rule.
			for at := r.MountPath(); at != r.Scope.MountPath(); at = path.Dir(at) {
				paths = append(paths, at)
			}
		}
		t.mu.Lock()
		all := slices.Clone(t.followed)
		t.mu.Unlock()
		for _, f := range all {
			if inUse(f.scope.MountPath()) {
				paths = append(paths, f.news(inUse)...)
			}
		}
		slices.Sort(paths)
		changed(slices.Compact(paths))
	})
}

// news returns the generated files of a scope that may have changed.
func (f *followed) news(inUse func(path string) bool) (paths []string) {
	scope := f.scope
	if prompt, err := scope.Prompt(core.View{}); err == nil && !prompt.ModTime.Equal(f.made) {
		f.made = prompt.ModTime
		paths = append(paths, path.Join(scope.MountPath(), renderedName))
	}
	for _, name := range []string{statusName, jsonName} {
		if status := path.Join(scope.MountPath(), name); inUse(status) { // it is costly to make for nobody
			paths = append(paths, status)
		}
	}
	return paths
}
