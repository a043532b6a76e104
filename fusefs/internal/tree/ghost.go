//go:build linux || darwin

package tree

import (
	"rulesfs/core"
	"rulesfs/fusefs/internal/proc"
)

// A ghost keeps a path alive after a save has moved its rule to another tier, because tools stat and
// chmod what they have just saved. It shows only to the process that saved, and only for a moment.
type ghost struct {
	rule  core.Rule
	saver proc.Process
}

// haunt leaves a ghost at a path that was just saved to, if the rule is no longer there.
func (t *Tree) haunt(saver proc.Process, path string) {
	if saved, ok := t.walk(path).(rulePlace); ok {
		if now, missing := saved.Scope.Find(saved.Name); missing == nil && now != saved.Rule {
			t.ghosts.put(path, ghost{now, saver})
			t.left(path)
		}
	}
}

func (t *Tree) haunts(caller proc.Thread, path string) bool {
	g, ok := t.ghosts.get(path)
	return ok && g.saver == caller.Status().Process
}

// orGhost returns n, or the moved rule if the caller is to see that in its place.
func (t *Tree) orGhost(caller proc.Thread, path string, n node) node {
	if g, ok := t.ghosts.get(path); ok && t.haunts(caller, path) {
		if _, missing := n.stat(); missing != nil {
			return rulePlace{g.rule}
		}
	}
	return n
}
