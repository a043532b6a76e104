package dsh

import (
	"cmp"

	"rulesfs/core"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

// maxListed keeps the undoing of a large import readable.
const maxListed = 8

func (c call) undoable() (object, error) {
	next, err := c.rules.Undo(store.UndoOptions{Spared: []string{accessSetting}, DryRun: true})
	obstacles := c.list(next.Left)
	if overlooked := c.rules.Overlooked(c.target, next); overlooked != nil {
		obstacles = append(obstacles, overlooked.In(c.language))
	}
	answer := object{"step": next.Step, "effects": c.list(next.Done), "obstacles": obstacles, "refused": len(next.Done) == 0 && len(next.Left) > 0}
	if !next.Made.IsZero() {
		answer["time"] = next.Made
	}
	return answer, err
}

func (c call) undo() (object, error) {
	done, err := c.takeShownStep(false)
	return object{"effects": c.list(done.Done), "remarks": c.list(done.Left)}, err
}

func (c call) skip() (object, error) {
	_, err := c.takeShownStep(true)
	return object{}, err
}

// takeShownStep takes no other step than the one that undoable named.
func (c call) takeShownStep(skip bool) (core.Reversal, error) {
	return c.rules.Undo(store.UndoOptions{Step: cmp.Or(c.Step, "none"), Spared: []string{accessSetting}, Skip: skip})
}

func (c call) list(all []core.Undone) []string {
	lines := []string{}
	for i, u := range all {
		if i == maxListed {
			return append(lines, message.AndMore.With(len(all)-i).In(c.language))
		}
		lines = append(lines, message.About.With(u.Label, u.Outcome).In(c.language))
	}
	return lines
}
