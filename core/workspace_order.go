package core

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// Rerank puts rules in a folder for this workspace alone, as one change. The files of wider scopes stay as they are,
// and a move to where a rule is anyway is forgotten, unless it disables one that had a tier here.
// The workspace's own rules are really moved.
// With Enabled, a rule that is disabled here goes to the tier that it had here, and any other to the one that its header names.
func (sc *Scope) Rerank(step *store.Step, folder Tier, rules ...Rule) error {
	if sc.catalog.Kind != rule.Workspace {
		return message.Invalid(message.OnlyWorkspacesOrder)
	}
	now := sc.stage(View{})
	if err := now.read(View{}); err != nil {
		return err
	}
	own, wider, err := now.sortOut(rules, folder)
	if err != nil {
		return err
	}
	if err := sc.rules.workspaces.Make(sc.workspace()); err != nil {
		return err
	}
	inherited := now.inherited()
	return sc.rules.desk.MoveAll(step, save.Batch{Moves: own, Also: func(tx *store.Tx) error {
		return sc.rules.editMoves(tx, sc.catalog.Key, func(moves workspace.Moves) {
			for _, lost := range now.lostPromotions() {
				delete(moves[lost.key], lost.name)
			}
			for _, m := range wider {
				at, shelf := m.From, m.To.Tier
				usual, moved := inherited[at.In.Key][at.Name]
				if !moved {
					usual = at.Tier
				}
				if move := moves[at.In.Key][at.Name]; folder == Enabled && move.Tier == rule.Disabled {
					shelf = firstTier(move.Enabled, usual, shelf)
				}
				if moves.Set(at.In.Key, at.Name, shelf); shelf == usual && moves[at.In.Key][at.Name].Enabled == shelf {
					delete(moves[at.In.Key], at.Name)
				}
			}
		})
	}})
}

func firstTier(shelves ...rule.Tier) rule.Tier {
	return shelves[max(0, slices.IndexFunc(shelves, func(shelf rule.Tier) bool { return shelf != rule.Disabled }))]
}

// sortOut tells the rules of a workspace's own from the wider ones, which must be there.
func (s scene) sortOut(rules []Rule, folder Tier) (own, wider []save.Move, err error) {
	for _, r := range rules {
		err := r.at(func(desk *save.Saves, at save.Place) error {
			i := slices.Index(s.scopes, r.Scope)
			if i < 0 {
				return message.Is(fs.ErrNotExist, message.NotInWorkspace)
			}
			seen, err := desk.Stat(at)
			if err != nil {
				return err
			}
			m := save.Move{From: at, To: at}
			if folder == Enabled && seen.Rule != nil {
				m.To.Tier = rule.Tier(seen.Rule.Tier)
			} else if m.To.Tier, err = folder.shelf(); err != nil {
				return err
			}
			if i == len(s.scopes)-1 {
				own = append(own, m)
			} else {
				wider = append(wider, m)
			}
			return nil
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return own, wider, nil
}

// inherited returns the moves that a workspace has from wider ones.
func (s scene) inherited() map[string]workspace.Shelves {
	wider, moves := prompt.Scene{Layers: s.Layers[:len(s.Layers)-1]}, map[string]workspace.Shelves{}
	for _, l := range wider.Layers {
		moves[l.Key] = wider.Moved(l)
	}
	return moves
}

// A lostPromotion is a move to P0 of a rule that is no longer there.
type lostPromotion struct {
	key  string
	name rule.Name
}

// lostPromotions finds those of the workspace itself. Such a rule may have been renamed from outside, and be back in its real tier.
func (s scene) lostPromotions() (lost []lostPromotion) {
	own := slices.IndexFunc(s.Layers, func(l prompt.Layer) bool { return l.Key == s.site.Key() })
	if own < 0 || s.Layers[own].Order == nil {
		return nil
	}
	for _, l := range s.Layers {
		shelves := s.Layers[own].Order.Moves[l.Key]
		if len(shelves) == 0 || l.Err != nil || len(l.Gaps) > 0 {
			continue
		}
		missing := maps.Clone(shelves)
		for _, r := range l.Rules {
			delete(missing, r.Name)
		}
		for _, name := range slices.Sorted(maps.Keys(missing)) {
			if missing[name].Tier == rule.Tier(rule.Highest) {
				lost = append(lost, lostPromotion{l.Key, name})
			}
		}
	}
	return lost
}

// An Override is a workspace's move of a wider rule.
type Override struct {
	Workspace string // its directory
	Rule      Rule
	Tier      Tier // where the rule is there
}

// overrides returns the moves that keep any of these rules in another folder in some workspace.
func (rs *Rules) overrides(rules ...Rule) (overrides []Override) {
	for _, key := range rs.workspaces.WithMoves() {
		w, known := rs.workspaces.Named(path.Base(key))
		moves, _ := workspace.ParseMoves(disk.Read(rs.state.Path(key, workspace.MovesFile), nil))
		for _, r := range rules {
			if move, moved := moves[r.Scope.catalog.Key][rule.Name(r.Name)]; known && moved && Tier(move.Tier.String()) != r.Tier {
				overrides = append(overrides, Override{w.Root, r, Tier(move.Tier.String())})
			}
		}
	}
	return overrides
}

// forgetMoves drops every workspace's moves of rules that a change removes, so that no later rule of that name has them.
func (rs *Rules) forgetMoves(tx *store.Tx, removed []save.Place) error {
	for _, key := range rs.workspaces.WithMoves() {
		err := rs.editMoves(tx, key, func(moves workspace.Moves) {
			for _, at := range removed {
				delete(moves[at.In.Key], at.Name)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// followRenames has every workspace's moves go along with the rules that a change gives new names or scopes.
func (rs *Rules) followRenames(tx *store.Tx, all []save.Move) error {
	renames := slices.DeleteFunc(slices.Clone(all), func(m save.Move) bool { return m.From.In == m.To.In && m.From.Name == m.To.Name })
	if len(renames) == 0 {
		return nil
	}
	for _, key := range rs.workspaces.WithMoves() {
		err := rs.editMoves(tx, key, func(moves workspace.Moves) {
			carried := map[save.Place]workspace.Move{}
			for _, m := range renames {
				if move, moved := moves[m.From.In.Key][m.From.Name]; moved && m.To.In.Key != key && m.To.In.Kind != rule.Session {
					carried[m.To] = move
				}
			}
			for _, m := range renames {
				delete(moves[m.From.In.Key], m.From.Name)
			}
			for to, move := range carried {
				moves.Put(to.In.Key, to.Name, move)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// editMoves plans a change to the moves of the workspace that has a key.
func (rs *Rules) editMoves(tx *store.Tx, key string, edit func(workspace.Moves)) error {
	dir := store.Dir{Scope: key, Path: rs.state.Path(key)}
	old := tx.Look(dir, workspace.MovesFile)
	moves, _ := workspace.ParseMoves(old) // what is not a move stays in history
	before := moves.String()
	edit(moves)
	after := moves.String()
	if after == before {
		return nil
	}
	if tx.Then(rs.news.changed); after == "" {
		return tx.Remove(dir, workspace.MovesFile)
	}
	return tx.Amend(dir, workspace.MovesFile, after, disk.Attr{Mode: 0o600})
}
