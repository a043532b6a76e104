//go:build linux || darwin

package fusefs

import (
	"context"
	"maps"
	"syscall"
	"time"

	"rulesfs/core"
)

const ghostLife = time.Second

var errMovedOn = refusal(syscall.EEXIST, "a save moved this rule to another tier; open it there")

// A ghost keeps a path alive after a save has moved its rule to another tier, because tools stat and
// chmod what they have just saved. It shows only to the process that saved, and only for a moment.
type ghost struct {
	rule  core.Rule
	saver process
	until time.Time
}

// finishSave closes a file's writer, and leaves a ghost if that made the rule move.
func finishSave(w writer, at link, saver process) error {
	err := w.Close()
	if at.parent == nil {
		return err
	}
	p, _ := at.parent.placeOf(at.name)
	if saved, ok := p.(rulePlace); ok {
		if now, missing := saved.Scope.Find(at.name); missing == nil && now != saved.Rule {
			at.parent.haunt(at.name, ghost{now, saver, time.Now().Add(ghostLife)})
		}
	}
	return err
}

func (f *folder) haunt(name string, g ghost) {
	maps.DeleteFunc(f.ghosts, func(_ string, old ghost) bool { return time.Now().After(old.until) })
	if f.ghosts == nil {
		f.ghosts = map[string]ghost{}
	}
	f.ghosts[name] = g
}

// ghostFor returns a node that stands for the moved rule, or nil if the caller is to see none.
func (f *folder) ghostFor(ctx context.Context, name string) *file {
	g, ok := f.ghosts[name]
	if !ok || time.Now().After(g.until) || g.saver != callerOf(ctx) {
		return nil
	}
	info, err := g.rule.Stat()
	if err != nil {
		return nil
	}
	return &file{fsys: f.fsys, standsFor: rulePlace{g.rule}, last: info}
}
