package ops

import (
	"fmt"
	"path"
	"slices"

	"rulesfs/core"
)

// Enabled stands for the tier that each rule's own header names.
const Enabled core.Folder = "enabled"

// A Move is one rule's old address and its new one.
type Move struct{ From, To core.Rule }

// Move puts rules and folders in a tier, or makes them core.Disabled or Enabled. It moves all of them or none.
func (r *Rules) Move(target Target, names []string, to core.Folder) (moves []Move, err error) {
	x, err := r.index(target)
	if err != nil {
		return nil, err
	}
	entries, err := x.pickAll(names, func(folder []entry) []entry { return movedWithFolder(folder, to) })
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		m := Move{From: e.Rule, To: core.Rule{Scope: e.Scope, Folder: to, Name: e.Name}}
		if to == Enabled {
			if m.To, err = e.Enabled(); err != nil {
				return nil, err
			}
		}
		moves = append(moves, m)
	}
	if err := r.move(moves...); err != nil {
		return nil, err
	}
	return moves, nil
}

// movedWithFolder keeps a change of a folder's tier from enabling the rules in it that were disabled one by one.
func movedWithFolder(folder []entry, to core.Folder) []entry {
	enabled := slices.DeleteFunc(slices.Clone(folder), func(e entry) bool { return e.shelf == core.Disabled })
	if to == Enabled || len(enabled) == 0 {
		return folder
	}
	return enabled
}

// Rename gives a rule a new full name, which may put it in another folder. Its tier stays, and its history goes along.
func (r *Rules) Rename(target Target, name, newName string) (Move, error) {
	from, err := r.Find(target, name)
	if err != nil {
		return Move{}, err
	}
	if !core.IsRuleName(newName) && path.Ext(newName) == "" {
		newName += path.Ext(from.Name)
	}
	m := Move{From: from, To: core.Rule{Scope: from.Scope, Folder: from.Folder, Name: newName}}
	return m, r.move(m)
}

// move replaces no rule.
func (r *Rules) move(moves ...Move) error {
	for _, m := range moves {
		if _, missing := m.To.Stat(); missing == nil && m.To != m.From {
			return fmt.Errorf("%s is there already; remove one of the two", core.DisplayPath(m.To.MountPath()))
		}
	}
	return r.change(func(step *core.Step) error {
		for _, m := range moves {
			if err := m.From.MoveTo(step, m.To); err != nil {
				return err
			}
		}
		return nil
	})
}
