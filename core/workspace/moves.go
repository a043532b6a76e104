package workspace

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// MovesFile holds the Moves, in a workspace's folder. It is a stored format, with one move to a line:
//
//	p0 "global" "python/django.md"
//
// A rule that was moved and then disabled has both lines, in that order.
const MovesFile = "moves"

const moveFormat = "%s %q %q\n"

// Moves are what a workspace does with rules of wider scopes, by the scope's key.
type Moves map[string]map[rule.Name]Move

// A Move gives one rule another tier.
type Move struct {
	Tier    rule.Tier
	Enabled rule.Tier // the tier that it had here before it was disabled, or else Tier
}

// Tiers are the tiers of one scope's moved rules.
type Tiers = map[rule.Name]rule.Tier

// ParseMoves reads a MovesFile, which may be nil. With an error, it still returns the lines that it could read.
func ParseMoves(f *disk.File) (Moves, error) {
	moves := Moves{}
	if f == nil {
		return moves, nil
	}
	err := f.Err
	for line := range strings.Lines(f.Data) {
		var word, scope, name string
		_, malformed := fmt.Sscanf(line, moveFormat, &word, &scope, &name)
		if tier := slices.Index([]string{"p0", "p1", "p2", "p3", "disabled"}, word); malformed == nil && tier >= 0 {
			moves.Set(scope, rule.Name(name), rule.Tier(tier))
		} else {
			err = message.Invalid(message.BadMoveLine.With(line))
		}
	}
	return moves, err
}

// String returns the text of the MovesFile.
func (m Moves) String() string {
	var text strings.Builder
	for _, scope := range slices.Sorted(maps.Keys(m)) {
		for _, name := range slices.Sorted(maps.Keys(m[scope])) {
			for _, tier := range slices.Compact([]rule.Tier{m[scope][name].Enabled, m[scope][name].Tier}) {
				fmt.Fprintf(&text, moveFormat, tier, scope, name)
			}
		}
	}
	return text.String()
}

// Put records a Move as it is.
func (m Moves) Put(scope string, name rule.Name, move Move) {
	if m[scope] == nil {
		m[scope] = map[rule.Name]Move{}
	}
	m[scope][name] = move
}

// Set moves a rule.
func (m Moves) Set(scope string, name rule.Name, tier rule.Tier) {
	move := Move{tier, tier}
	if earlier, moved := m[scope][name]; moved && tier == rule.Disabled {
		move.Enabled = earlier.Enabled
	}
	m.Put(scope, name, move)
}

// Rerank is Set for a rule that has a usual tier with no move. A move to there is forgotten, unless it disables
// a rule that had a tier here. With enable, a rule that is disabled here goes to the tier that it had, if any.
func (m Moves) Rerank(scope string, name rule.Name, usual, to rule.Tier, enable bool) {
	switch earlier := m[scope][name]; {
	case !enable || earlier.Tier != rule.Disabled:
	case earlier.Enabled != rule.Disabled:
		to = earlier.Enabled
	case usual != rule.Disabled:
		to = usual
	}
	m.Set(scope, name, to)
	if m[scope][name] == (Move{usual, usual}) {
		delete(m[scope], name)
	}
}

// LostPromotions returns the names that are moved to P0 in a scope, and that none of its rules has.
func (m Moves) LostPromotions(scope string, rules []*rule.Rule) []rule.Name {
	lost := maps.Clone(m[scope])
	maps.DeleteFunc(lost, func(_ rule.Name, move Move) bool { return move.Tier != rule.Highest })
	for _, r := range rules {
		delete(lost, r.Name)
	}
	return slices.Sorted(maps.Keys(lost))
}

func (r *Registry) hasMoves(w Workspace) bool { return r.State.Has(w.Key() + "/" + MovesFile) }

// WithMoves returns the workspaces that have a MovesFile. One whose directory is not on record has no Root.
func (r *Registry) WithMoves() (all []Workspace) {
	for _, name := range r.State.List(Folder) {
		if r.hasMoves(Workspace{Name: name}) {
			w, _ := r.Named(name)
			all = append(all, Workspace{w.Root, name})
		}
	}
	return all
}

// OfMovesFile returns the workspace whose MovesFile is at a resolved path.
func (r *Registry) OfMovesFile(path string) (Workspace, bool) {
	w, found := r.Named(filepath.Base(filepath.Dir(path)))
	return w, found && path == disk.Resolve(r.State.Path(w.Key(), MovesFile))
}

// EditMoves plans a change to a workspace's moves. If there is one, it calls changed once that is made.
func (r *Registry) EditMoves(tx *store.Tx, w Workspace, changed func(), edit func(Moves)) error {
	dir := store.Dir{Scope: w.Key(), Path: r.State.Path(w.Key())}
	moves, _ := ParseMoves(tx.Look(dir, MovesFile)) // what is not a move stays in history
	before := moves.String()
	edit(moves)
	after := moves.String()
	if after == before {
		return nil
	}
	tx.Then(changed)
	if after == "" {
		return tx.Remove(dir, MovesFile)
	}
	return tx.Amend(dir, MovesFile, after, disk.Attr{Mode: 0o600})
}

// An Order is one version of a workspace's Moves. It is immutable, and nil stands for no moves.
type Order struct {
	Moves Moves
	Err   error // why some may be missing

	file *disk.File
}

// An OrderReader reads one MovesFile, and returns the same Order for as long as its text is the same.
type OrderReader struct{ last atomic.Pointer[Order] }

// Read returns what is in the file now.
func (r *OrderReader) Read(path string) *Order {
	file := disk.Read(path, nil)
	if file == nil {
		return nil
	}
	order := r.last.Load()
	if order == nil || !disk.SameText(order.file, file) {
		moves, err := ParseMoves(file)
		order = &Order{moves, err, file}
		r.last.Store(order)
	}
	return order
}
