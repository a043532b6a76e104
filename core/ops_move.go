package core

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// Move puts rules and folders in a tier, or makes them core.Disabled or core.Enabled. It moves all of them or none.
// Only a folder that the upgrade left out is a step of its own, which makes rules of its files.
func (rs *Rules) Move(target Target, names []string, to Tier) (moves []Move, err error) {
	x, err := rs.index(target)
	if err != nil {
		return nil, err
	}
	withheld, names := x.takeWithheld(names)
	entries, err := x.pickAll(names, func(folder []named) []named { return movedWithFolder(folder, to) })
	if err != nil {
		return nil, err
	}
	err = rs.change(func(step *store.Step) error {
		made, err := rs.carryOut(step, x.scope, entries, to)
		if err != nil {
			return err
		}
		moves = made
		for _, folder := range withheld {
			released, err := release(step, folder, to)
			if moves = append(moves, released...); err != nil {
				return err
			}
		}
		return nil
	})
	return moves, err
}

// carryOut moves the entries. In a workspace, that holds there alone.
func (rs *Rules) carryOut(step *store.Step, scope *Scope, entries []named, to Tier) ([]Move, error) {
	moves, err := planMoves(entries, to)
	if err != nil {
		return nil, err
	}
	if scope.Root() == "" {
		return moves, rs.move(step, moves...)
	}
	rules := make([]Rule, len(entries))
	for i, e := range entries {
		rules[i], moves[i].From.Tier = e.Rule, e.shelf
	}
	if err := scope.Rerank(step, to, rules...); err != nil || to != Enabled {
		return moves, err
	}
	status, err := scope.Status(View{}) // only the workspace knows which tier each had there
	tiers := map[past]Tier{}
	for _, r := range status.Rules {
		tiers[past{r.Rule.Scope, r.Name}] = r.Tier
	}
	for i, e := range entries {
		moves[i].To.Tier = cmp.Or(tiers[past{e.Scope, e.Name}], moves[i].To.Tier)
	}
	return moves, err
}

func planMoves(entries []named, to Tier) (moves []Move, err error) {
	for _, e := range entries {
		m := Move{From: e.Rule, To: Rule{Scope: e.Scope, Tier: to, Name: e.Name}}
		if to == Enabled {
			if m.To, err = e.Enabled(); err != nil {
				return nil, err
			}
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func release(step *store.Step, folder Folder, to Tier) (moves []Move, err error) {
	if err := folder.Scope.Release(step, folder.Name, to); err != nil {
		return nil, err
	}
	for _, folder.Tier = range Tiers() {
		for _, name := range folder.List() {
			moves = append(moves, Move{From: Rule{Scope: folder.Scope, Name: name}, To: Rule{Scope: folder.Scope, Tier: folder.Tier, Name: name}})
		}
	}
	return moves, nil
}

// movedWithFolder keeps a folder's move from enabling the rules in it that were disabled otherwise:
// one by one, if it goes to a tier, and everywhere, if a workspace takes back its own disabling.
func movedWithFolder(folder []named, to Tier) []named {
	meant := slices.DeleteFunc(slices.Clone(folder), func(e named) bool {
		if to == Enabled {
			return e.shelf != Disabled || e.Tier == Disabled
		}
		return e.shelf == Disabled
	})
	if len(meant) == 0 {
		return folder
	}
	return meant
}

// Overrides returns the moves of workspaces that keep these rules elsewhere. It leaves out a workspace whose directory is gone.
func (rs *Rules) Overrides(rules ...Rule) []Override {
	gone := map[string]bool{}
	return slices.DeleteFunc(rs.overrides(rules...), func(o Override) bool {
		if _, asked := gone[o.Workspace]; !asked {
			_, err := disk.TimedStat(time.Second, o.Workspace)
			gone[o.Workspace] = errors.Is(err, fs.ErrNotExist)
		}
		return gone[o.Workspace]
	})
}

// FollowCommand returns the command that has a workspace forget its move of a rule.
func (rs *Rules) FollowCommand(o Override) string {
	return rs.Command("move", "--for", o.Workspace, operand(o.Rule.MountPath()), string(o.Rule.Tier))
}

// Rename gives a rule a new full name, which may put it in another folder. Its tier stays, and its history goes along.
func (rs *Rules) Rename(target Target, name, newName string) (Move, error) {
	from, err := rs.Find(target, name)
	if err != nil {
		return Move{}, err
	}
	if !rule.IsName(newName) && path.Ext(newName) == "" {
		newName += path.Ext(from.Name)
	}
	m := Move{From: from, To: Rule{Scope: from.Scope, Tier: from.Tier, Name: newName}}
	return m, rs.change(func(step *store.Step) error { return rs.move(step, m) })
}

// move replaces no rule.
func (rs *Rules) move(step *store.Step, moves ...Move) error {
	for _, m := range moves {
		if _, missing := m.To.Stat(); missing == nil && m.To != m.From {
			return message.TakenRemoveOne.With(disk.Display(m.To.MountPath()))
		}
	}
	return rs.MoveRules(step, moves...)
}
