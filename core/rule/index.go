package rule

import (
	"maps"
	"slices"
)

// Past this many changes, one sort is cheaper than placing each.
const maxPlaced = 64

// An Index keeps the rules of one directory in order. The zero Index is empty.
type Index struct {
	byFile  map[string]*Rule
	sorted  []*Rule
	pending map[string]*Rule // for each changed file, the rule that sorted still has
}

// Set replaces the rule of a file; nil removes it.
func (x *Index) Set(file string, r *Rule) {
	if x.byFile == nil {
		x.byFile = map[string]*Rule{}
	}
	if x.pending == nil {
		x.pending = map[string]*Rule{}
	}
	if _, noted := x.pending[file]; !noted {
		x.pending[file] = x.byFile[file]
	}
	if r == nil {
		delete(x.byFile, file)
	} else {
		x.byFile[file] = r
	}
}

// Get returns the rule of a file, or nil.
func (x *Index) Get(file string) *Rule { return x.byFile[file] }

// Sorted returns the rules in Compare's order. The slice is valid until the next call.
func (x *Index) Sorted() []*Rule {
	pending := x.pending
	x.pending = nil
	if len(pending) > maxPlaced {
		x.sorted = slices.SortedFunc(maps.Values(x.byFile), Compare)
		return x.sorted
	}
	for file, old := range pending {
		if old != nil {
			i, _ := slices.BinarySearchFunc(x.sorted, old, Compare)
			x.sorted = slices.Delete(x.sorted, i, i+1)
		}
		if r := x.byFile[file]; r != nil {
			i, _ := slices.BinarySearchFunc(x.sorted, r, Compare)
			x.sorted = slices.Insert(x.sorted, i, r)
		}
	}
	return x.sorted
}
