package save

import (
	"math/rand/v2"
	"slices"

	"rulesfs/core/catalog"
	"rulesfs/core/rule"
)

// A section is one folder's part of a shelf.
type section struct {
	in     *catalog.Catalog
	shelf  rule.Tier
	folder string
}

// List returns the sorted names of the rules that show on a shelf, at any depth in a folder.
func (k *Saves) List(in *catalog.Catalog, shelf rule.Tier, folder string) []rule.Name {
	k.await(func(w *wait) bool { return w.at.in == in && w.gone == nil })
	names := k.names(section{in, shelf, folder})
	slices.Sort(names)
	return names
}

func (k *Saves) names(s section) (names []rule.Name) {
	onDisk := map[key]*rule.Rule{}
	for _, r := range s.in.Under(s.folder) {
		onDisk[key{s.in, r.File}] = r
	}
	defer k.lock()()
	for at := range k.open {
		if at.in == s.in && onDisk[at] == nil && rule.Under(s.folder, at.file) {
			onDisk[at] = s.in.Peek(at.file).Rule
		}
	}
	for at, r := range onDisk {
		if address, _, found := k.locate(at, r); found && address.Tier == s.shelf {
			names = append(names, address.Name)
		}
	}
	return names
}

// Holds reports whether List would return any name. Every path through the folder asks, so it keeps
// one rule as its proof. That is picked at random, so that removing all in any order seldom spoils it.
func (k *Saves) Holds(in *catalog.Catalog, shelf rule.Tier, folder string) bool {
	s := section{in, shelf, folder}
	k.mu.Lock()
	proof, known := k.proofs[s]
	k.mu.Unlock()
	if known {
		if _, err := k.Stat(Place{in, rule.Address{Tier: shelf, Name: proof}}); err == nil {
			return true
		}
	}
	var names []rule.Name
	if k.Busy(in) || !in.Lacks(shelf, folder) {
		names = k.names(s)
	}
	defer k.lock()()
	if delete(k.proofs, s); len(names) > 0 {
		k.proofs[s] = names[rand.IntN(len(names))]
	}
	return len(names) > 0
}
