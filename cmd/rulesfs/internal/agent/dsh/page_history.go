package dsh

import (
	"cmp"
	"slices"

	"rulesfs/core"
	"rulesfs/core/message"
	"rulesfs/core/store"
)

func (c call) history() (object, error) {
	histories, err := c.rules.Histories(c.target)
	rules := []object{}
	for _, h := range histories {
		isFound := func(text string) bool { return c.finds(h.Rule.Name, text) }
		if at := refOf(h.Rule); len(h.Versions) > 0 && (c.Search == "" || h.Has(isFound)) {
			rules = append(rules, object{"scope": at.Scope, "name": at.Name, "removed": h.Removed, "changed": h.Changed})
		}
	}
	return object{"rules": rules, "total": len(histories)}, err
}

func (c call) past() (core.History, error) {
	histories, err := c.rules.Histories(c.target)
	if err != nil {
		return core.History{}, err
	}
	if i := slices.IndexFunc(histories, func(h core.History) bool { return c.Rule.is(h.Rule) }); i >= 0 {
		return histories[i], nil
	}
	return core.History{}, c.Rule.missing()
}

// versions lists each text that is worth restoring, and says where the rule would then be.
func (c call) versions() (object, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	last, _ := past.Last() // the versions of a rule that cannot be read are still worth seeing
	newer, tier := "", last.Rule.Tier
	if found, err := c.find(c.Rule); err == nil {
		newer, tier = last.Text, found[0].Shown()
	}
	versions := []object{}
	for _, v := range past.Versions {
		text, _ := past.Text(v.ID)
		if core.Untiered(text) != core.Untiered(newer) && c.finds(past.Rule.Name, text) {
			versions = append(versions, object{"id": v.ID, "written": v.Written, "unsaved": v.Unsaved})
		}
		if !v.Unsaved {
			newer = text
		}
	}
	return object{"versions": versions, "tier": tier}, nil
}

func (c call) version() (object, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	text, err := past.Text(c.Version)
	return object{"text": text}, err
}

func (c call) restore() (object, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	return c.placed(c.rules.Restore(past, c.Version))
}

func (c call) undoable() (object, error) {
	next, err := c.rules.Undo(store.UndoOptions{Spared: []string{accessSetting}, DryRun: true})
	obstacles := c.outcomes(next.Left)
	if overlooked := c.rules.Overlooked(c.target, next); overlooked != nil {
		obstacles = append(obstacles, overlooked.In(c.language))
	}
	refused := len(next.Done) == 0 && len(next.Left) > 0
	answer := object{"step": next.Step, "effects": c.outcomes(next.Done), "obstacles": obstacles, "refused": refused}
	if !next.Made.IsZero() {
		answer["time"] = next.Made
	}
	return answer, err
}

func (c call) undo() (object, error) {
	done, err := c.takeShownStep(false)
	return object{"effects": c.outcomes(done.Done), "remarks": c.outcomes(done.Left)}, err
}

func (c call) skip() (object, error) {
	_, err := c.takeShownStep(true)
	return object{}, err
}

// takeShownStep takes no other step than the one that undoable named.
func (c call) takeShownStep(skip bool) (core.Reversal, error) {
	return c.rules.Undo(store.UndoOptions{Step: cmp.Or(c.Step, "none"), Spared: []string{accessSetting}, Skip: skip})
}

func (c call) outcomes(all []core.Effect) []string {
	var lines []*message.Message
	for _, u := range all {
		lines = append(lines, message.About.With(u.Label, u.Outcome))
	}
	return c.lines(lines)
}
