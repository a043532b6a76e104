package save

import (
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// tiers is a set.
type tiers uint8

func (t tiers) with(tier rule.Tier) tiers { return t | 1<<tier }
func (t tiers) has(tier rule.Tier) bool   { return t == t.with(tier) }

// A trail has the tiers that a rule was moved from. An editor's buffer may still name one, and must not undo the move.
//
// Once the rule has been read, whoever names such a tier means it. But that does not go for an editor
// that has saved a stale buffer already: VS Code reads a file after each save, and leaves the buffer as it is.
type trail struct {
	left   tiers
	read   bool
	editor uint32 // that process, or 0
}

// trails needs the Desk's mutex.
type trails map[key]trail

// leftFor returns the tiers that a save in this step cannot mean.
func (all trails) leftFor(at key, step *store.Step) tiers {
	if t := all[at]; !t.read || t.editor == processOf(step) {
		return t.left
	}
	return 0
}

func (all trails) moved(from, to key, before, after *rule.Rule) {
	t := all[from]
	if before != nil && after != nil && before.Tier != after.Tier {
		t.left, t.read = t.left.with(before.Tier), false
	}
	delete(all, from)
	if delete(all, to); t.left != 0 {
		all[to] = t
	}
}

func (all trails) read(at key) {
	t := all[at]
	if delete(all, at); t.editor != 0 {
		t.read = true
		all[at] = t
	}
}

func (all trails) saved(at key, step *store.Step, stale bool) {
	t := all[at]
	if delete(all, at); stale {
		t.editor = processOf(step)
		all[at] = t
	}
}

func processOf(step *store.Step) uint32 {
	if step == nil {
		return 0
	}
	return step.Process
}
