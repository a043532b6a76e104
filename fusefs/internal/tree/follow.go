//go:build linux || darwin

package tree

import (
	"context"
	"path"
	"slices"
	"time"

	"rulesfs/core"
)

// maxFollowed is enough for the windows that are open, and few enough that a walk of the mount makes no change costly.
const maxFollowed = 32

// NoteListing takes a directory that someone has listed. Follow covers the top, and the last few scopes of these.
func (t *Tree) NoteListing(path string) {
	if dir, ok := t.walkNames(path).(scopeDir); ok && !dir.isTop() {
		if _, known := t.followed.Get(dir.scope); !known {
			t.followed.Add(dir.scope, &time.Time{})
		}
	}
}

// Follow calls changed at once and after each change, until ctx ends, with the paths that changed with no
// call on them. It asks inUse before it spends work on a path.
func (t *Tree) Follow(ctx context.Context, inUse func(path string) bool, changed func(paths []string)) {
	var topReported time.Time
	t.rules.Follow(ctx, func(outside []core.Rule) {
		t.touch()
		paths := changedFiles(t.rules.Global(), &topReported, inUse)
		for _, scope := range t.followed.Keys() {
			if reported, ok := t.followed.Peek(scope); ok && inUse(scope.MountPath()) {
				paths = append(paths, changedFiles(scope, reported, inUse)...)
			}
		}
		for _, r := range outside {
			// Any folder on the way may have come or gone with the rule.
			for at := r.MountPath(); at != r.Scope.MountPath(); at = path.Dir(at) {
				paths = append(paths, at)
			}
		}
		for _, global := range paths {
			if shown := path.Join(noWorkspace, global); inUse(shown) {
				paths = append(paths, shown)
			}
		}
		slices.Sort(paths)
		changed(slices.Compact(paths))
	})
}

// changedFiles returns the generated files of a scope that may have changed.
func changedFiles(scope *core.Scope, reported *time.Time, inUse func(path string) bool) (paths []string) {
	if prompt, err := scope.Prompt(core.View{}); err == nil && !prompt.ModTime.Equal(*reported) {
		*reported = prompt.ModTime
		paths = append(paths, path.Join(scope.MountPath(), renderedName))
	}
	for _, name := range []string{statusName, jsonName} {
		if status := path.Join(scope.MountPath(), name); inUse(status) { // it is costly to make for nobody
			paths = append(paths, status)
		}
	}
	return paths
}
