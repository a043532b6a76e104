package ops

import (
	"cmp"
	"slices"

	"rulesfs/core"
)

// An Outlook is how the two prompts stand that a change to some rules concerns. They may be the same one.
type Outlook struct {
	Own      core.Status // as the rules' own folder in the mount shows it
	Received core.Status // as an agent gets it: in the working directory, or for a project's rules in that project
}

// OutlookOf returns the Outlook of a target. A project must be trusted.
func (r *Rules) OutlookOf(target Target) (Outlook, error) {
	own, err := r.StatusOf(target)
	if err == nil && target.For == "" && target.Session == "" {
		here, err := r.Status(View{Target: Target{For: cmp.Or(target.Project, ".")}})
		if err == nil { // the working directory may be gone
			return Outlook{own, here}, nil
		}
	}
	return Outlook{own, own}, err
}

// LeftOutElsewhere reports whether Own lacks room for a rule that Received has, or does not need.
func (o Outlook) LeftOutElsewhere() bool {
	known := map[core.Rule]bool{}
	for _, r := range o.Received.Rules {
		known[r.Rule] = r.LeftOut
	}
	return slices.ContainsFunc(o.Own.Rules, func(r core.RuleStatus) bool { return r.LeftOut && !known[r.Rule] })
}

// MayBeShorterInWorkspaces reports whether a prompt spends room on rules that a workspace's would have only if it had their files.
func (r *Rules) MayBeShorterInWorkspaces(status core.Status) bool {
	return status.Workspace == "" && r.relevanceIsOn() && slices.ContainsFunc(status.Rules, func(rule core.RuleStatus) bool {
		return (rule.Used > 0 || rule.LeftOut) && rule.Tier != "p0" && rule.Terms.Globs != ""
	})
}

func (r *Rules) relevanceIsOn() bool {
	relevance, _ := r.store.Setting("relevance")
	return relevance != "off"
}
