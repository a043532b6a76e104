package workspace

import (
	"encoding/binary"
	"slices"
	"sort"
	"strings"
	"unique"

	"rulesfs/core/rule"
)

// Unmatched names the sets of globs that no file of a directory was seen to match. Equal ones are ==,
// and share their memory. The zero Unmatched stands for a prompt in which globs do not count.
type Unmatched struct{ certain, doubtful hashes }

// NewUnmatched returns an Unmatched of the sets that are certain to match nothing, and those that may yet match.
func NewUnmatched(certain, doubtful []*rule.Globs) Unmatched {
	return Unmatched{hashesOf(certain), hashesOf(doubtful)}
}

// Has reports whether a set, which may be nil, is certain to match no file.
func (u Unmatched) Has(set *rule.Globs) bool { return u.certain.has(set) }

// Doubts reports whether a set could match only a file that was not seen.
func (u Unmatched) Doubts(set *rule.Globs) bool { return u.doubtful.has(set) }

// verdict is how a session stores what is known of a set.
func (u Unmatched) verdict(set *rule.Globs) string {
	switch {
	case u.Has(set):
		return "-"
	case u.Doubts(set):
		return "?"
	}
	return "+"
}

type hashes struct{ unique.Handle[string] } // sorted, eight bytes each

func hashesOf(sets []*rule.Globs) hashes {
	all := make([]string, len(sets))
	for i, set := range sets {
		all[i] = hashOf(set)
	}
	slices.Sort(all)
	return hashes{unique.Make(strings.Join(slices.Compact(all), ""))}
}

func hashOf(set *rule.Globs) string { return string(binary.BigEndian.AppendUint64(nil, set.Hash())) }

func (h hashes) has(set *rule.Globs) bool {
	if set == nil || h == (hashes{}) || h.Value() == "" {
		return false
	}
	all, wanted := h.Value(), hashOf(set)
	_, found := sort.Find(len(all)/8, func(i int) int { return strings.Compare(wanted, all[8*i:][:8]) })
	return found
}
