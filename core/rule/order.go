package rule

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Compare orders the rules of one directory: by tier, then a folder's own rules before those of
// its subfolders, then naturally by name, so that 2- precedes 10-.
func Compare(a, b *Rule) int {
	if a.Tier != b.Tier {
		return cmp.Compare(a.Tier, b.Tier)
	}
	return CompareNames(a, b)
}

// CompareNames is Compare for rules that count as being of one tier.
func CompareNames(a, b *Rule) int {
	if order := strings.Compare(a.sortKey, b.sortKey); order != 0 {
		return order
	}
	return strings.Compare(a.File, b.File)
}

// Compare orders names as CompareNames orders their rules.
func (n Name) Compare(other Name) int {
	return cmp.Or(strings.Compare(sortKey(n), sortKey(other)), cmp.Compare(n, other))
}

// sortKey makes names compare as plain strings.
func sortKey(name Name) string {
	const file, folder, end = 1, 2, 0
	key := make([]byte, 0, 64)
	for rest := strings.ToLower(string(name)); ; {
		element, after, isFolder := strings.Cut(rest, "/")
		if !isFolder {
			return string(appendNatural(append(key, file), element))
		}
		key, rest = append(appendNatural(append(key, folder), element), end), after
	}
}

// appendNatural puts each number's length before it.
func appendNatural(key []byte, text string) []byte {
	for text != "" {
		if text[0] < '0' || text[0] > '9' {
			key, text = append(key, text[0]), text[1:]
			continue
		}
		after := strings.TrimLeft(text, "0123456789")
		number := strings.TrimLeft(text[:len(text)-len(after)], "0")
		key, text = append(append(key, '0', byte(len(number))), number...), after
	}
	return key
}

// An Index keeps the rules of one directory in order. The zero Index is empty.
type Index struct {
	byFile map[string]*Rule
	sorted []*Rule
	placed int // changes made to sorted since it was last asked for
}

// Past this many changes, one sort is cheaper than placing each.
const maxPlaced = 64

// Set replaces the rule of a file; nil removes it.
func (x *Index) Set(file string, r *Rule) {
	if x.byFile == nil {
		x.byFile = map[string]*Rule{}
	}
	x.placed++
	if old := x.byFile[file]; old != nil && x.placed <= maxPlaced {
		i, _ := slices.BinarySearchFunc(x.sorted, old, Compare)
		x.sorted = slices.Delete(x.sorted, i, i+1)
	}
	if r == nil {
		delete(x.byFile, file)
		return
	}
	x.byFile[file] = r
	if x.placed <= maxPlaced {
		i, _ := slices.BinarySearchFunc(x.sorted, r, Compare)
		x.sorted = slices.Insert(x.sorted, i, r)
	}
}

// Get returns the rule of a file, or nil.
func (x *Index) Get(file string) *Rule { return x.byFile[file] }

// Sorted returns the rules in Compare's order. The slice is valid until the next Set.
func (x *Index) Sorted() []*Rule {
	if x.placed > maxPlaced {
		x.sorted = slices.SortedFunc(maps.Values(x.byFile), Compare)
	}
	x.placed = 0
	return x.sorted
}

// LastFolder is where import puts a rule that would crowd out the small ones of its tier.
const LastFolder = "zz-large"

// IsLast reports whether a rule lies in such a folder, and so follows the others whatever its header says.
func (n Name) IsLast() bool { return strings.Contains("/"+string(n), "/"+LastFolder+"/") }
