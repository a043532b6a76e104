package core

import (
	"rulesfs/core/internal/draft"
)

// MoveTo gives the rule a new tier, name or scope. It replaces a rule that is at that very address.
func (r Rule) MoveTo(step *Step, to Rule) error { return r.Scope.store.Move(step, Move{r, to}) }

// A Move gives a rule a new tier, name or scope. It replaces a rule that is at that very address.
type Move struct{ From, To Rule }

// Move makes all of the moves or none. They are one step to Undo, and no prompt shows only some.
func (s *Store) Move(step *Step, moves ...Move) error {
	batch, err := batchOf(moves)
	if err != nil {
		return err
	}
	return s.desk.MoveAll(&step.step, batch)
}

func batchOf(moves []Move) (batch draft.Batch, err error) {
	batch.Moves = make([]draft.Move, len(moves))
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
