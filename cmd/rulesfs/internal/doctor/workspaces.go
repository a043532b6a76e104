package doctor

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"time"

	"rulesfs/cmd/rulesfs/internal/deadline"
	"rulesfs/cmd/rulesfs/internal/exam"
	"rulesfs/cmd/rulesfs/internal/words"
	"rulesfs/core"
)

// workspaces finds private rules that a moved repository has left behind.
func (e checkup) workspaces() {
	for _, name := range e.Store.Workspaces() {
		scope, err := e.Store.ScopeAt(path.Join("workspaces", name))
		if err != nil {
			continue
		}
		rules := 0
		for _, folder := range core.Folders() {
			rules += len(scope.List(folder))
		}
		if rules == 0 {
			continue
		}
		if _, err := deadline.Stat(time.Second, scope.Root()); errors.Is(err, fs.ErrNotExist) {
			e.Add(exam.Note, e.Command("import", "--for", ".", "--tree", scope.Dir()),
				"the workspace %s is gone, and had %s of its own (%s in the mount); if it has moved, take them along from its new place",
				core.DisplayPath(scope.Root()), words.Count(rules, "rule"), core.DisplayPath(filepath.FromSlash(scope.MountPath())))
		}
	}
}
