package workspace

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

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

	trace *trace // nil for one that was only just made
}

// Lapsed reports whether its rule is gone. It holds again if that very rule comes back.
func (m Move) Lapsed() bool { return m.trace != nil && m.trace.Gone }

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
	move := Move{Tier: tier, Enabled: tier}
	if earlier, moved := m[scope][name]; moved && tier == rule.Disabled {
		move.Enabled = earlier.Enabled
	}
	m.Put(scope, name, move)
}

// Rerank is Set for a rule that has a usual tier with no move. A move to there is forgotten, unless it disables
// a rule that had a tier here. With enable, a rule that is disabled here goes to the tier that it had, if any.
func (m Moves) Rerank(scope string, name rule.Name, usual, to rule.Tier, enable bool) {
	if m[scope][name].Lapsed() {
		delete(m[scope], name)
	}
	switch earlier := m[scope][name]; {
	case !enable || earlier.Tier != rule.Disabled:
	case earlier.Enabled != rule.Disabled:
		to = earlier.Enabled
	case usual != rule.Disabled:
		to = usual
	}
	m.Set(scope, name, to)
	if m[scope][name] == (Move{Tier: usual, Enabled: usual}) {
		delete(m[scope], name)
	}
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

// Stored is what a workspace's folder says of its moves at one moment.
type Stored struct {
	key    string
	moves  *disk.File // nil for none
	traces string
}

// Stored reads the moves of the workspace that has a key.
func (r *Registry) Stored(key string) Stored {
	s := Stored{key: key, moves: disk.Read(r.State.Path(key, MovesFile), nil)}
	if s.moves != nil {
		s.traces = r.State.Read(key + "/" + tracesFile)
	}
	return s
}

// Moves returns them under the names that their rules last had. With an error, it returns those that it could read.
func (s Stored) Moves() (Moves, error) {
	moves, err := ParseMoves(s.moves)
	return parseTraces(s.traces, moves).apply(moves), err
}

// EditMoves plans a change to a workspace's moves. If there is one, it calls changed once that is made.
func (r *Registry) EditMoves(tx *store.Tx, w Workspace, changed func(), edit func(Moves)) error {
	dir := store.Dir{Scope: w.Key(), Path: r.State.Path(w.Key())}
	moves, _ := r.Stored(w.Key()).Moves() // what is not a move stays in history
	before, traces := moves.String(), moves.traces().String()
	edit(moves)
	after := moves.String()
	if after == before && traces == moves.traces().String() {
		return nil
	}
	tx.Then(func() { r.State.Hint(w.Key()+"/"+tracesFile, moves.traces().String()) })
	tx.Then(changed)
	if after == "" {
		return tx.Remove(dir, MovesFile)
	}
	return tx.Amend(dir, MovesFile, after, disk.Attr{Mode: 0o600})
}

// An Order is one version of the Moves that hold in a workspace. It is immutable, and nil stands for no moves.
type Order struct {
	Moves Moves
	Lost  []rule.Name // were moved to P0, and are gone
	Err   error       // why some may be missing

	stored Stored
	scopes []Scope // that it was worked out for
}

// Order returns the moves that hold for some scopes as they are now, and notes what has become of their rules.
// If nothing has changed since last, which may be nil, it returns that.
func (r *Registry) Order(s Stored, scopes []Scope, last *Order) *Order {
	if s.moves == nil {
		return nil
	}
	isSame := func(a, b Scope) bool { // a catalog keeps one slice while its rules are the same
		return a.Key == b.Key && len(a.Rules) == len(b.Rules) && (len(a.Rules) == 0 || &a.Rules[0] == &b.Rules[0])
	}
	if last != nil && disk.SameText(last.stored.moves, s.moves) && last.stored.traces == s.traces &&
		slices.EqualFunc(last.scopes, scopes, isSame) {
		return last
	}
	stored, err := ParseMoves(s.moves)
	order, traces := &Order{Err: err, stored: s, scopes: scopes}, parseTraces(s.traces, stored)
	follow := func(twins bool) {
		for _, in := range scopes {
			if in.Twin == twins && len(stored[in.Key]) > 0 {
				traces.follow(stored[in.Key], in)
			}
		}
	}
	follow(false)
	if order.stored.traces = traces.String(); order.stored.traces != s.traces {
		r.State.Hint(s.key+"/"+tracesFile, order.stored.traces)
	}
	follow(true)
	order.Moves = traces.apply(stored)
	for _, moves := range order.Moves {
		for name, move := range moves {
			if move.Lapsed() && move.Tier == rule.Highest {
				order.Lost = append(order.Lost, name)
			}
		}
		maps.DeleteFunc(moves, func(_ rule.Name, move Move) bool { return move.Lapsed() })
	}
	slices.Sort(order.Lost)
	return order
}
