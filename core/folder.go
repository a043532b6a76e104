package core

import (
	"cmp"
	"io/fs"
	"slices"

	"rulesfs/core/rule"
)

// A Folder is the part of a folder of rules that shows in one tier: p1/python/ has the Tier "p1"
// and the Name "python". The Name "." is the whole tier.
type Folder struct {
	Scope *Scope
	Tier  Tier
	Name  string
}

// List returns the sorted names of its rules, at every depth.
func (f Folder) List() (names []string) {
	if tier, err := f.Tier.parsed(); err == nil {
		for _, name := range f.Scope.rules.saves.List(f.Scope.catalog, tier, f.Name) {
			names = append(names, string(name))
		}
	}
	return names
}

// List returns the sorted names of the rules in a tier, at every depth.
func (sc *Scope) List(tier Tier) []string { return Folder{sc, tier, "."}.List() }

// HasRules reports whether List would return any, at far less cost.
func (f Folder) HasRules() bool {
	tier, err := f.Tier.parsed()
	return err == nil && f.Scope.rules.saves.HasRules(f.Scope.catalog, tier, f.Name)
}

// Check fails unless a rule that was put in the folder would count.
func (f Folder) Check() error {
	if err := rule.CheckFolder(f.Name); err != nil {
		return about(f.Name, err)
	}
	return f.Scope.catalog.AdmitFolder(f.Name)
}

// Mode returns the permissions of the folder on disk, which its parts in all tiers share.
func (f Folder) Mode() fs.FileMode { return f.Scope.catalog.FolderMode(f.Name) }

// SetMode sets them, but never opens up the rules of another tier, as `cp -a` into this one would.
func (f Folder) SetMode(mode fs.FileMode) error {
	if slices.ContainsFunc(f.Scope.rulesIn(f.Name), func(r Rule) bool { return r.Tier != f.Tier }) {
		mode &= f.Mode()
	}
	return about(f.Name, f.Scope.catalog.SetFolderMode(f.Name, mode))
}

// Reserve notes the mode of a new folder, unless another tier has it already.
func (f Folder) Reserve(mode fs.FileMode) error {
	return about(f.Name, f.Scope.catalog.ReserveFolder(f.Name, mode))
}

// Forget drops the mode of a folder that holds nothing.
func (f Folder) Forget() { f.Scope.catalog.DropEmptyFolder(f.Name) }

// rulesIn returns the rules that are stored in one of the scope's folders, or in ".", by tier and then by name.
func (sc *Scope) rulesIn(folder string) (rules []Rule) {
	byAddress := func(a, b *rule.Rule) int {
		return cmp.Or(cmp.Compare(a.Address().Tier, b.Address().Tier), cmp.Compare(a.Name, b.Name))
	}
	for _, r := range slices.SortedFunc(slices.Values(sc.catalog.Under(folder)), byAddress) {
		rules = append(rules, sc.ruleAt(r.Address()))
	}
	return rules
}
