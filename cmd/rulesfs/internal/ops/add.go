package ops

import "rulesfs/core"

// Add stores text as a new, numbered rule. A tier of "" is p2.
func (r *Rules) Add(target Target, tier core.Folder, text string) (added core.Rule, err error) {
	err = r.changeIn(target, func(scope *core.Scope, step *core.Step) (err error) {
		added, err = scope.Add(step, tier, text)
		return err
	})
	return added, err
}

// AddFile is Add for the bytes of a rule file, whose header counts.
func (r *Rules) AddFile(target Target, tier core.Folder, data string) (added core.Rule, err error) {
	err = r.changeIn(target, func(scope *core.Scope, step *core.Step) (err error) {
		added, err = scope.AddFile(step, tier, data)
		return err
	})
	return added, err
}

// Clear removes all of the target's rules, and returns how many.
func (r *Rules) Clear(target Target) (removed int, err error) {
	err = r.changeIn(target, func(scope *core.Scope, step *core.Step) (err error) {
		removed, err = scope.Clear(step)
		return err
	})
	return removed, err
}
