package prompt

import (
	"encoding/binary"
	"slices"
	"strings"
	"unique"

	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// Unmatched names the sets of globs that match no file of a directory. Equal ones share their memory, and
// their renderings. The zero Unmatched stands for a prompt in which globs do not count.
type Unmatched struct{ hashes unique.Handle[string] } // sorted, eight bytes each

// NewUnmatched returns those of some sets for which unmatched is true.
func NewUnmatched(sets []*rule.Globs, unmatched func(*rule.Globs) bool) Unmatched {
	var hashes []string
	for _, set := range sets {
		if unmatched(set) {
			hashes = append(hashes, hashOf(set))
		}
	}
	slices.Sort(hashes)
	return Unmatched{unique.Make(strings.Join(slices.Compact(hashes), ""))}
}

func hashOf(set *rule.Globs) string { return string(binary.BigEndian.AppendUint64(nil, set.Hash())) }

func (u Unmatched) matcher() func(*rule.Globs) bool {
	if u == (Unmatched{}) {
		return nil
	}
	unmatched := map[uint64]bool{}
	for hash := range slices.Chunk([]byte(u.hashes.Value()), 8) {
		unmatched[binary.BigEndian.Uint64(hash)] = true
	}
	return func(set *rule.Globs) bool { return set == nil || !unmatched[set.Hash()] }
}

// Moved returns the shelves that the workspace gives to a layer's rules. Its own override those of a wider one.
func (s Scene) Moved(l Layer) (shelves workspace.Shelves) {
	for _, by := range s.Layers {
		if by.Order == nil || len(by.Order.Moves[l.Twin])+len(by.Order.Moves[l.Key]) == 0 {
			continue
		}
		if shelves == nil {
			shelves = workspace.Shelves{}
		}
		for _, key := range []string{l.Twin, l.Key} {
			for name, move := range by.Order.Moves[key] {
				shelves[name] = move.Tier
			}
		}
	}
	return shelves
}

// Here returns what a workspace changes about a layer, or nil for nothing.
func (s Scene) Here(l Layer) *Here {
	here := &Here{Moved: s.Moved(l), Matches: l.Unmatched.matcher()}
	if here.Moved == nil && here.Matches == nil {
		return nil
	}
	here.Superseded = superseded(l.Rules, here.Moved)
	return here
}

func superseded(rules []*rule.Rule, moved workspace.Shelves) map[*rule.Rule]bool {
	if len(moved) == 0 {
		return nil
	}
	enabled, found := map[rule.Name]bool{}, map[*rule.Rule]bool{}
	for _, r := range rules {
		if _, isMoved := moved[r.Name]; isMoved && r.Address().Tier != rule.Disabled {
			enabled[r.Name] = true
		}
	}
	for _, r := range rules {
		if enabled[r.Name] && r.Address().Tier == rule.Disabled {
			found[r] = true
		}
	}
	return found
}

// Here is what a workspace makes of one Source. The nil Here takes every rule as it stands.
type Here struct {
	// Moved has the rules whose shelf here is not their own.
	Moved map[rule.Name]rule.Tier
	// Superseded has the disabled rules beside which an enabled one has the same name. A move is of that one.
	Superseded map[*rule.Rule]bool
	// Matches is false only if no file matches for certain. It is nil when relevance is off.
	Matches func(*rule.Globs) bool
}

func (h *Here) heedsModes() bool { return h != nil && h.Matches != nil }

// Shelf returns where a rule is in force, and whether it was moved there.
func (h *Here) Shelf(r *rule.Rule) (shelf rule.Tier, moved bool) {
	if h != nil && !h.Superseded[r] {
		if shelf, moved = h.Moved[r.Name]; moved {
			return shelf, true
		}
	}
	return r.Address().Tier, false
}

// mode returns the Mode in force. To make a rule P0, or to move it here, is to ask for it.
func (h *Here) mode(r *rule.Rule, moved bool) rule.Mode {
	if moved || !h.heedsModes() || r.Tier == rule.Highest {
		return rule.Always
	}
	return r.Mode
}
