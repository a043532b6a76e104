package core

import (
	"cmp"
	"slices"
)

// An Outlook is how the two prompts stand that a change to some rules concerns. They may be the same one.
type Outlook struct {
	Own      Status // as the rules' own folder in the mount shows it
	Received Status // as an agent gets it: in the working directory, or for a project's rules in that project
}

// OutlookOf returns the Outlook of a target. A project must be trusted.
func (rs *Rules) OutlookOf(target Target) (Outlook, error) {
	own, err := rs.StatusOf(target)
	if err == nil && target.For == "" && target.Session == "" {
		here, err := rs.Status(Query{Target: Target{For: cmp.Or(target.Project, ".")}})
		if err == nil { // the working directory may be gone
			return Outlook{own, here}, nil
		}
	}
	return Outlook{own, own}, err
}

// LeftOutElsewhere reports whether Own lacks room for a rule that Received has, or does not need.
func (o Outlook) LeftOutElsewhere() bool {
	known := map[Rule]bool{}
	for _, r := range o.Received.Rules {
		known[r.Rule] = r.LeftOut
	}
	return slices.ContainsFunc(o.Own.Rules, func(r RuleStatus) bool { return r.LeftOut && !known[r.Rule] })
}

// MayBeShorterInWorkspaces reports whether a prompt spends room on rules that a workspace's would have only if it had their files.
func (rs *Rules) MayBeShorterInWorkspaces(status Status) bool {
	return status.Workspace == "" && rs.relevanceIsOn() && slices.ContainsFunc(status.Rules, func(rule RuleStatus) bool {
		return (rule.Used > 0 || rule.LeftOut) && rule.Tier != "p0" && rule.Terms.Globs != ""
	})
}

func (rs *Rules) relevanceIsOn() bool {
	relevance, _ := rs.Setting("relevance")
	return relevance != "off"
}
