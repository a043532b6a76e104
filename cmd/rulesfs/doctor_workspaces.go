package main

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"time"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// workspaces finds private rules that a moved repository has left behind.
func (e checkup) workspaces() {
	for _, name := range e.Rules.Workspaces() {
		scope, err := e.Rules.ScopeAt(path.Join("workspaces", name))
		if err != nil {
			continue
		}
		rules := 0
		for _, folder := range core.Tiers() {
			rules += len(scope.List(folder))
		}
		if rules == 0 {
			continue
		}
		if _, err := disk.TimedStat(time.Second, scope.Root()); errors.Is(err, fs.ErrNotExist) {
			e.Add(report.Note, e.Command("import", "--for", ".", "--tree", scope.Dir()),
				"the workspace %s is gone, and had %s of its own (%s in the mount); if it has moved, take them along from its new place",
				disk.Display(scope.Root()), message.Count(rules, "rule"), disk.Display(filepath.FromSlash(scope.MountPath())))
		}
	}
}
