package core

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
	"rulesfs/core/internal/view"
	"rulesfs/core/internal/workspace"
	"rulesfs/core/message"
)

// Rerank puts rules in a folder for this workspace alone, as one change. The files of wider scopes stay as they are,
// and a move to where a rule is anyway is forgotten, unless it disables one that had a tier here.
// The workspace's own rules are really moved.
// With Enabled, a rule that is disabled here goes to the tier that it had here, and any other to the one that its header names.
func (sc *Scope) Rerank(step *Step, folder Folder, rules ...Rule) error {
	if sc.rules.Kind != rule.Workspace {
		return fault.Invalid(message.OnlyWorkspacesOrder)
	}
	now := sc.stage(View{})
	if err := now.read(View{}); err != nil {
		return err
	}
	own, wider, err := now.sortOut(rules, folder)
	if err != nil {
		return err
	}
	if err := sc.store.workspaces.Make(sc.workspace()); err != nil {
		return err
	}
	inherited := now.inherited()
	return sc.store.desk.MoveAll(&step.step, draft.Batch{Moves: own, Also: func(tx *store.Tx) error {
		return sc.store.editMoves(tx, sc.rules.Key, func(moves workspace.Moves) {
			for _, lost := range now.lostPromotions() {
				delete(moves[lost.key], lost.name)
			}
			for _, m := range wider {
				at, shelf := m.From, m.To.Shelf
				usual, moved := inherited[at.In.Key][at.Name]
				if !moved {
					usual = at.Shelf
				}
				if move := moves[at.In.Key][at.Name]; folder == Enabled && move.Shelf == rule.DisabledShelf {
					shelf = firstTier(move.Enabled, usual, shelf)
				}
				if moves.Set(at.In.Key, at.Name, shelf); shelf == usual && moves[at.In.Key][at.Name].Enabled == shelf {
					delete(moves[at.In.Key], at.Name)
				}
			}
		})
	}})
}

func firstTier(shelves ...rule.Shelf) rule.Shelf {
	return shelves[max(0, slices.IndexFunc(shelves, func(shelf rule.Shelf) bool { return shelf != rule.DisabledShelf }))]
}

// sortOut tells the rules of a workspace's own from the wider ones, which must be there.
func (s scene) sortOut(rules []Rule, folder Folder) (own, wider []draft.Move, err error) {
	for _, r := range rules {
		err := r.at(func(desk *draft.Desk, at draft.Place) error {
			i := slices.Index(s.scopes, r.Scope)
			if i < 0 {
				return fault.New(fs.ErrNotExist, message.NotInWorkspace)
			}
			seen, err := desk.Stat(at)
			if err != nil {
				return err
			}
			m := draft.Move{From: at, To: at}
			if folder == Enabled && seen.Rule != nil {
				m.To.Shelf = rule.Shelf(seen.Rule.Tier)
			} else if m.To.Shelf, err = folder.shelf(); err != nil {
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
	wider, moves := view.Scene{Layers: s.Layers[:len(s.Layers)-1]}, map[string]workspace.Shelves{}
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
	own := slices.IndexFunc(s.Layers, func(l view.Layer) bool { return l.Key == s.site.Key() })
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
			if missing[name].Shelf == rule.Shelf(rule.Highest) {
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
	Folder    Folder // where the rule is there
}

// Overrides returns the moves that keep any of these rules in another folder in some workspace.
func (s *Store) Overrides(rules ...Rule) (overrides []Override) {
	for _, key := range s.workspaces.WithMoves() {
		w, known := s.workspaces.Named(path.Base(key))
		moves, _ := workspace.ParseMoves(disk.Read(s.state.Path(key, workspace.MovesFile), nil))
		for _, r := range rules {
			if move, moved := moves[r.Scope.rules.Key][rule.Name(r.Name)]; known && moved && Folder(move.Shelf.String()) != r.Folder {
				overrides = append(overrides, Override{w.Root, r, Folder(move.Shelf.String())})
			}
		}
	}
	return overrides
}

// forgetMoves drops every workspace's moves of rules that a change removes, so that no later rule of that name has them.
func (s *Store) forgetMoves(tx *store.Tx, removed []draft.Place) error {
	for _, key := range s.workspaces.WithMoves() {
		err := s.editMoves(tx, key, func(moves workspace.Moves) {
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
func (s *Store) followRenames(tx *store.Tx, all []draft.Move) error {
	renames := slices.DeleteFunc(slices.Clone(all), func(m draft.Move) bool { return m.From.In == m.To.In && m.From.Name == m.To.Name })
	if len(renames) == 0 {
		return nil
	}
	for _, key := range s.workspaces.WithMoves() {
		err := s.editMoves(tx, key, func(moves workspace.Moves) {
			carried := map[draft.Place]workspace.Move{}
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
func (s *Store) editMoves(tx *store.Tx, key string, edit func(workspace.Moves)) error {
	dir := store.Dir{Scope: key, Path: s.state.Path(key)}
	old := tx.Look(dir, workspace.MovesFile)
	moves, _ := workspace.ParseMoves(old) // what is not a move stays in history
	before := moves.String()
	edit(moves)
	after := moves.String()
	if after == before {
		return nil
	}
	if tx.Then(s.news.changed); after == "" {
		return tx.Remove(dir, workspace.MovesFile)
	}
	return tx.Amend(dir, workspace.MovesFile, after, disk.Attr{Mode: 0o600})
}
