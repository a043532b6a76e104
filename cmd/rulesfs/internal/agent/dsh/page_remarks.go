package dsh

import (
	"slices"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
)

// changing makes a change, and remarks on the rules that it has cost their room.
func (c call) changing(change action) (object, error) {
	before, _ := c.rules.StatusOf(c.target) // if the rules cannot be read, the change says so
	answer, err := change(c)
	if err != nil {
		return nil, err
	}
	after, _ := c.rules.StatusOf(c.target)
	spoken, _ := answer["rule"].(ref)
	if names := crowdedOut(before, after, spoken); names != nil {
		c.remark(answer, message.NowUnfit.With(names))
	}
	return answer, nil
}

// remark adds a line, unless it is nil, to what the page shows after a change.
func (c call) remark(answer object, line *message.Message) {
	if remarks, _ := answer["remarks"].([]string); line != nil {
		answer["remarks"] = append(remarks, line.In(c.language))
	}
}

// crowdedOut names the rules, but for one, that lack room in a prompt and did not in the one before. It is nil for none.
func crowdedOut(before, after core.Status, except ref) *message.Message {
	lacked := map[ref]bool{}
	for _, r := range before.Rules {
		lacked[refOf(r.Rule).anyShelf()] = r.LeftOut
	}
	var names []string
	for _, r := range after.Rules {
		if r.LeftOut && r.State != prompt.Unreadable && !lacked[refOf(r.Rule).anyShelf()] && !except.is(r.Rule) {
			names = append(names, disk.Display(r.Name))
		}
	}
	return message.Names(names)
}

// lack says why the model does not get all of a rule at its next step, or is nil.
func (c call) lack(r core.RuleStatus) *message.Message {
	switch name := disk.Display(r.Name); {
	case core.ShelfOf(r) == core.Disabled:
		if kept := c.keptElsewhere([]core.RuleStatus{r})[r.Rule]; kept != nil {
			return message.IsDisabledBut.With(name, kept)
		}
		return message.IsDisabled.With(name)
	case c.rules.Paused():
		return message.AllPaused.With()
	case r.Cause != nil:
		return message.NotWhole.With(name, message.Term(r.State), r.Cause)
	}
	return nil
}

// placed answers a change to one rule with where it shows now, and what the model lacks of it.
func (c call) placed(rule core.Rule, err error) (object, error) {
	if err != nil {
		return nil, err
	}
	at := refOf(rule)
	answer := object{"rule": at}
	if found, err := c.find(at); err == nil {
		at.Shelf = core.ShelfOf(found[0])
		answer["rule"] = at
		c.remark(answer, c.lack(found[0]))
	}
	return answer, nil
}

// keptElsewhere names, for each global rule that has any, the workspaces in which its folder does not count.
func (c call) keptElsewhere(rules []core.RuleStatus) map[core.Rule]*message.Message {
	if c.Dir != "" {
		return nil
	}
	addresses := make([]core.Rule, len(rules))
	for i, r := range rules {
		addresses[i] = r.Rule
	}
	places := map[core.Rule][]*message.Message{}
	for _, o := range c.rules.Overrides(addresses...) {
		places[o.Rule] = append(places[o.Rule], message.TierThere.With(disk.Display(o.Workspace), message.Term(string(o.Tier))))
	}
	kept := map[core.Rule]*message.Message{}
	for rule, names := range places {
		kept[rule] = message.KeptElsewhere.With(message.Names(names))
	}
	return kept
}

// remarkOnOverrides names the workspaces in which a move of some rules has no effect.
func (c call) remarkOnOverrides(answer object, moved []ref) {
	found, _ := c.find(moved...)
	kept := c.keptElsewhere(found)
	found = slices.DeleteFunc(found, func(r core.RuleStatus) bool { return kept[r.Rule] == nil })
	for i, r := range found {
		if i == maxListed {
			c.remark(answer, message.AndMore.With(len(found)-i))
			return
		}
		c.remark(answer, message.About.With(disk.Display(r.Name), kept[r.Rule]))
	}
}
