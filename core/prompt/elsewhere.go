package prompt

import (
	"slices"
	"strings"

	"rulesfs/core/rule"
)

// With returns p and, before its own entries, those of another workspace's prompt that p does not have whole.
// They are Dormant, or Disabled if they only say that one of p's is off there. Their sources follow p's.
func (p Prompt) With(other Prompt) Prompt {
	type text struct {
		rule.Scope
		rule.Mode
		name, body, appliesTo, uses, trigger, guards string
	}
	textOf := func(e Entry) text {
		r := e.Rule
		return text{e.Scope, r.Mode, e.Name, r.Body, r.AppliesTo, r.Uses.String(), r.Trigger.String(), r.Guards.String()}
	}
	byKey, byText := map[string]Entry{}, map[text]Entry{} // a worktree has the same rule under another key
	for _, e := range p.Entries {
		if twin, twice := byKey[e.Key]; !e.Elsewhere && (!twice || !twin.InForce()) {
			byKey[e.Key], byText[textOf(e)] = e, e
		}
	}
	var added []Entry
	for _, e := range other.Entries {
		own, shared := byKey[e.Key]
		if !shared {
			own, shared = byText[textOf(e)]
		}
		e.Elsewhere, e.Text, e.Source = true, "", e.Source+len(p.sources)
		e.rank.group -= len(other.Entries)
		e.ForAllFiles = e.mode != rule.ByFile && (!shared || own.Place != e.Place || own.mode != e.mode || own.Uses != e.Uses)
		if shared {
			e.Key = own.Key
		}
		switch {
		case shared && (own.State == Included || own.InForce() && own.Rule.Trigger != nil):
		case shared && own.InForce() && e.State == Disabled && !e.source.Here.Superseded[e.Rule]:
			added = append(added, e)
		case !e.InForce():
		case shared && own.InForce() && own.Tier == e.Tier:
			e.State, e.Rule, e.source, e.rank = Dormant, own.Rule, own.source, own.rank
			added = append(added, e)
		default: // an agent may come to have it in two tiers, for different places
			e.State, e.Key = Dormant, e.Key+tierMark+e.Tier.String()
			added = append(added, e)
		}
	}
	p.Entries, p.sources = append(added, p.Entries...), slices.Concat(p.sources, other.sources)
	return p
}

const tierMark = "//"

// RuleKey returns the Key that the rule has in the agent's own workspace.
func (e Entry) RuleKey() string {
	key, _, _ := strings.Cut(e.Key, tierMark)
	return key
}
