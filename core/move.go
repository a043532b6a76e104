package core

import (
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// MoveTo gives the rule a new tier, name or scope. It replaces a rule that is at that very address.
func (r Rule) MoveTo(step *store.Step, to Rule) error {
	return r.Scope.rules.MoveRules(step, Move{r, to})
}

// A Move gives a rule a new tier, name or scope. It replaces a rule that is at that very address.
type Move struct{ From, To Rule }

// MoveRules makes all of the moves or none. They are one step to Undo, and no prompt shows only some.
func (rs *Rules) MoveRules(step *store.Step, moves ...Move) error {
	batch, err := movesOf(moves)
	if err != nil {
		return err
	}
	return rs.desk.MoveAll(step, batch)
}

func movesOf(moves []Move) (batch save.Batch, err error) {
	batch.Moves = make([]save.Move, len(moves))
	for i, m := range moves {
		if batch.Moves[i].From, err = m.From.place(); err != nil {
			return batch, err
		}
		if batch.Moves[i].To, err = m.To.place(); err != nil {
			return batch, err
		}
	}
	return batch, nil
}
