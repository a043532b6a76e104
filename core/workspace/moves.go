package workspace

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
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

// A Move gives one rule another shelf.
type Move struct {
	Tier    rule.Tier
	Enabled rule.Tier // the tier that it had here before it was disabled, or else Shelf
}

// Shelves are where one scope's moved rules are.
type Shelves = map[rule.Name]rule.Tier

// ParseMoves reads a MovesFile, which may be nil. With an error, it still returns the lines that it could read.
func ParseMoves(f *disk.File) (moves Moves, err error) {
	moves = Moves{}
	if f == nil {
		return moves, nil
	}
	for line := range strings.Lines(f.Data) {
		var word, scope, name string
		_, malformed := fmt.Sscanf(line, moveFormat, &word, &scope, &name)
		if shelf, known := shelfNamed(word); malformed == nil && known {
			moves.Set(scope, rule.Name(name), shelf)
		} else {
			err = message.Invalid(message.BadMoveLine.With(line))
		}
	}
	if f.Err != nil {
		err = f.Err
	}
	return moves, err
}

func shelfNamed(word string) (rule.Tier, bool) {
	for shelf := range rule.Disabled + 1 {
		if shelf.String() == word {
			return shelf, true
		}
	}
	return 0, false
}

// Set moves a rule.
func (m Moves) Set(scope string, name rule.Name, shelf rule.Tier) {
	move := Move{shelf, shelf}
	if earlier, moved := m[scope][name]; moved && shelf == rule.Disabled {
		move.Enabled = earlier.Enabled
	}
	m.Put(scope, name, move)
}

// Put records a Move as it is.
func (m Moves) Put(scope string, name rule.Name, move Move) {
	if m[scope] == nil {
		m[scope] = map[rule.Name]Move{}
	}
	m[scope][name] = move
}

// String returns the text of the MovesFile.
func (m Moves) String() string {
	var text strings.Builder
	for _, scope := range slices.Sorted(maps.Keys(m)) {
		for _, name := range slices.Sorted(maps.Keys(m[scope])) {
			for _, shelf := range slices.Compact([]rule.Tier{m[scope][name].Enabled, m[scope][name].Tier}) {
				fmt.Fprintf(&text, moveFormat, shelf, scope, name)
			}
		}
	}
	return text.String()
}

// An Order is one version of a workspace's Moves. It is immutable, and nil stands for no moves.
type Order struct {
	Moves Moves
	Err   error // why some may be missing
}

// An OrderReader reads one MovesFile, and returns the same Order for as long as its text is the same.
type OrderReader struct{ last atomic.Pointer[readOrder] }

type readOrder struct {
	file  *disk.File
	order *Order
}

// Read returns what is in the file now.
func (r *OrderReader) Read(path string) *Order {
	last := r.last.Load()
	if last != nil && last.file.StillAt(path) {
		return last.order
	}
	now := &readOrder{file: disk.Read(path, nil)}
	switch {
	case now.file == nil:
		r.last.Store(nil)
		return nil
	case last != nil && disk.SameText(last.file, now.file):
		now.order = last.order
	default:
		now.order = &Order{}
		now.order.Moves, now.order.Err = ParseMoves(now.file)
	}
	r.last.Store(now)
	return now.order
}
