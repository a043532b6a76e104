package ops

import (
	"errors"
	"fmt"
	"slices"

	"rulesfs/core"
)

// Enabled stands for the tier that each rule's own header names.
const Enabled core.Folder = "enabled"

// A Move is one rule's old address and its new one.
type Move struct{ From, To core.Rule }

// Move puts rules in a tier, or makes them core.Disabled or Enabled. A name that is no rule's moves
// nothing. Any other failure stops only its own rule, and is an error beside the moves that were made.
func (r *Rules) Move(target Target, names []string, folder core.Folder) (moves []Move, err error) {
	err = r.changeIn(target, func(scope *core.Scope, step *core.Step) (failures error) {
		var rules []core.Rule
		for _, name := range names {
			rule, err := scope.Find(name)
			if err != nil {
				return err
			}
			if !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
		for _, rule := range rules {
			if to, err := move(step, rule, folder); err != nil {
				failures = errors.Join(failures, err)
			} else {
				moves = append(moves, Move{rule, to})
			}
		}
		return failures
	})
	return moves, err
}

func move(step *core.Step, from core.Rule, folder core.Folder) (to core.Rule, err error) {
	to = core.Rule{Scope: from.Scope, Folder: folder, Name: from.Name}
	if folder == Enabled {
		if to, err = from.Enabled(); err != nil {
			return to, err
		}
	}
	if _, missing := to.Stat(); missing == nil && to != from {
		return to, fmt.Errorf("%s is there already; remove one of the two", core.DisplayPath(to.MountPath()))
	}
	return to, from.MoveTo(step, to)
}
