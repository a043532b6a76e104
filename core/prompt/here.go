package prompt

import "rulesfs/core/rule"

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
