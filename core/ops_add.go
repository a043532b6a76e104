package core

import "rulesfs/core/store"

// Add stores text as a new, numbered rule. A tier of "" is p2.
func (rs *Rules) Add(target Target, tier Tier, text string) (added Rule, err error) {
	err = rs.changeIn(target, func(scope *Scope, step *store.Step) (err error) {
		added, err = scope.Add(step, tier, text)
		return err
	})
	return added, err
}

// AddFile is Add for the bytes of a rule file, whose header counts.
func (rs *Rules) AddFile(target Target, tier Tier, data string) (added Rule, err error) {
	err = rs.changeIn(target, func(scope *Scope, step *store.Step) (err error) {
		added, err = scope.AddFile(step, tier, data)
		return err
	})
	return added, err
}

// Clear removes all of the target's rules, and returns how many.
func (rs *Rules) Clear(target Target) (removed int, err error) {
	err = rs.changeIn(target, func(scope *Scope, step *store.Step) (err error) {
		removed, err = scope.Clear(step)
		return err
	})
	return removed, err
}
