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
