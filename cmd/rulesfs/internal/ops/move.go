package ops

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"time"

	"rulesfs/cmd/rulesfs/internal/deadline"
	"rulesfs/core"
	"rulesfs/core/message"
)

// A Move is one rule's old address and its new one. A rule that the upgrade had left out comes from no Folder.
// In a workspace, the folders are those that the rule shows in there.
type Move = core.Move

// Move puts rules and folders in a tier, or makes them core.Disabled or core.Enabled. It moves all of them or none.
// Only a folder that the upgrade left out is a step of its own, which makes rules of its files.
func (r *Rules) Move(target Target, names []string, to core.Folder) (moves []Move, err error) {
	x, err := r.index(target)
	if err != nil {
		return nil, err
	}
	withheld, names := x.takeWithheld(names)
	entries, err := x.pickAll(names, func(folder []entry) []entry { return movedWithFolder(folder, to) })
	if err != nil {
		return nil, err
	}
	err = r.change(func(step *core.Step) error {
		made, err := r.carryOut(step, x.scope, entries, to)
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
func (r *Rules) carryOut(step *core.Step, scope *core.Scope, entries []entry, to core.Folder) ([]Move, error) {
	moves, err := planMoves(entries, to)
	if err != nil {
		return nil, err
	}
	if scope.Root() == "" {
		return moves, r.move(step, moves...)
	}
	rules := make([]core.Rule, len(entries))
	for i, e := range entries {
		rules[i], moves[i].From.Folder = e.Rule, e.shelf
	}
	if err := scope.Rerank(step, to, rules...); err != nil || to != core.Enabled {
		return moves, err
	}
	status, err := scope.Status(core.View{}) // only the workspace knows which tier each had there
	tiers := map[past]core.Folder{}
	for _, r := range status.Rules {
		tiers[past{r.Rule.Scope, r.Name}] = r.Tier
	}
	for i, e := range entries {
		moves[i].To.Folder = cmp.Or(tiers[past{e.Scope, e.Name}], moves[i].To.Folder)
	}
	return moves, err
}

func planMoves(entries []entry, to core.Folder) (moves []Move, err error) {
	for _, e := range entries {
		m := Move{From: e.Rule, To: core.Rule{Scope: e.Scope, Folder: to, Name: e.Name}}
		if to == core.Enabled {
			if m.To, err = e.Enabled(); err != nil {
				return nil, err
			}
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func release(step *core.Step, folder core.Subfolder, to core.Folder) (moves []Move, err error) {
	if err := folder.Scope.Release(step, folder.Name, to); err != nil {
		return nil, err
	}
	for _, folder.Folder = range core.Folders() {
		for _, name := range folder.List() {
			moves = append(moves, Move{From: core.Rule{Scope: folder.Scope, Name: name}, To: core.Rule{Scope: folder.Scope, Folder: folder.Folder, Name: name}})
		}
	}
	return moves, nil
}

// movedWithFolder keeps a folder's move from enabling the rules in it that were disabled otherwise:
// one by one, if it goes to a tier, and everywhere, if a workspace takes back its own disabling.
func movedWithFolder(folder []entry, to core.Folder) []entry {
	meant := slices.DeleteFunc(slices.Clone(folder), func(e entry) bool {
		if to == core.Enabled {
			return e.shelf != core.Disabled || e.Folder == core.Disabled
		}
		return e.shelf == core.Disabled
	})
	if len(meant) == 0 {
		return folder
	}
	return meant
}

// Overrides returns the moves of workspaces that keep these rules elsewhere. It leaves out a workspace whose directory is gone.
func (r *Rules) Overrides(rules ...core.Rule) []core.Override {
	gone := map[string]bool{}
	return slices.DeleteFunc(r.store.Overrides(rules...), func(o core.Override) bool {
		if _, asked := gone[o.Workspace]; !asked {
			_, err := deadline.Stat(time.Second, o.Workspace)
			gone[o.Workspace] = errors.Is(err, fs.ErrNotExist)
		}
		return gone[o.Workspace]
	})
}

// FollowCommand returns the command that has a workspace forget its move of a rule.
func (r *Rules) FollowCommand(o core.Override) string {
	return r.Command("move", "--for", o.Workspace, operand(o.Rule.MountPath()), string(o.Rule.Folder))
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
	return m, r.change(func(step *core.Step) error { return r.move(step, m) })
}

// move replaces no rule.
func (r *Rules) move(step *core.Step, moves ...Move) error {
	for _, m := range moves {
		if _, missing := m.To.Stat(); missing == nil && m.To != m.From {
			return message.TakenRemoveOne.With(core.DisplayPath(m.To.MountPath()))
		}
	}
	return r.store.Move(step, moves...)
}
