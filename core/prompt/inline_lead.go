package prompt

import "rulesfs/core/rule"

// A Fate is an Entry, as older callers take it.
type Fate struct {
	Entry
	Used  int32
	Shelf rule.Tier
}

// Tier is that of the Entry.
func (f Fate) Tier() rule.Tier { return f.Entry.Tier }

// Fates is Entries.
func (r *Rendering) Fates() (fates []Fate) {
	for _, e := range r.Entries() {
		fates = append(fates, Fate{e, int32(len(e.Text)), e.Place})
	}
	return fates
}
