package core

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
)

// Status says how the budget is used, and what became of each rule.
// While the rules are paused, each rule has the state that it will have on resuming.
type Status struct {
	Budget   int          `json:"budget"`
	Used     int          `json:"used"`
	Paused   bool         `json:"paused"`
	Overflow string       `json:"overflow"`
	Rules    []RuleStatus `json:"rules"` // in rank order
	Warnings []Warning    `json:"warnings"`
	Text     string       `json:"-"` // the prompt that all this describes

	Workspace string    `json:"workspace,omitempty"` // its directory, if this is a workspace's prompt
	Agent     string    `json:"agent,omitempty"`     // that opened the session
	Directory string    `json:"directory,omitempty"` // the session's
	LastUsed  time.Time `json:"last_used,omitzero"`  // by that agent
}

// A RuleStatus says what became of one rule.
type RuleStatus struct {
	Name  string       `json:"name"`
	Scope rule.Scope   `json:"scope"`
	Tier  Tier         `json:"tier"`
	State prompt.State `json:"state"`
	Bytes int          `json:"bytes"` // of its text, without the header
	Used  int          `json:"used"`  // bytes of the prompt that it takes
	Title string       `json:"title"`
	// LeftOut says that the model lacks some or all of a rule that it was meant to have.
	LeftOut bool `json:"-"`

	Cause     *message.Message    `json:"reason,omitempty"`     // why it is not included, or nil
	Uses      []string            `json:"uses,omitempty"`       // the technologies that it is for
	MovedFrom Tier                `json:"moved_from,omitempty"` // its real tier, if this workspace has moved it
	Guards    map[string][]string `json:"guards,omitempty"`     // by the header's keys, if it enforces anything
	Rule      Rule                `json:"-"`                    // its real address
	Terms     Terms               `json:"-"`
}

// Terms are the conditions that a rule's header sets for bringing it.
type Terms struct {
	Globs     string           // it applies only where a file matches these
	Uses      string           // and only where one of these is used
	Unused    bool             // none is here
	Trigger   *message.Message // what a tool call must hold, or nil
	Enforces  string           // its guards, in one line
	OnRequest bool
	Summary   bool
}

// Status describes the Prompt of the same Query.
func (rs *Rules) Status(query Query) (Status, error) {
	scope, view, err := rs.resolve(query)
	if err != nil {
		return Status{}, err
	}
	return scope.Status(view)
}

// StatusOf returns the status that the target's own folder in the mount shows. A project must be trusted.
func (rs *Rules) StatusOf(target Target) (Status, error) {
	scope, err := rs.scopeOf(target)
	if err != nil {
		return Status{}, err
	}
	return scope.Status(View{})
}

// Status describes the Prompt of the same View.
func (sc *Scope) Status(view View) (Status, error) {
	now, r, err := sc.render(view)
	if err != nil {
		return Status{}, err
	}
	status := Status{
		Budget: r.Options.Budget, Used: len(r.Text), Text: r.Text, Paused: r.Paused, Overflow: r.Options.Overflow,
		Rules: make([]RuleStatus, len(r.Entries())), Workspace: now.site.Root,
		Warnings: append([]Warning{}, now.placeWarnings()...), // in JSON, never null
	}
	if sc.Kind() == rule.Session {
		status.Agent, status.Directory = sc.Session().Agent(), sc.Session().WorkDir()
		status.LastUsed = sc.Session().LastUsed().Truncate(time.Second)
	}
	for i, e := range r.Entries() {
		owner := now.owner(r.Layers[e.Source])
		status.Rules[i] = owner.statusOf(e)
		status.Warnings = append(status.Warnings, owner.ruleWarnings(e, r.Options.MaxRuleBytes)...)
	}
	status.Warnings = append(status.Warnings, now.mountWarnings()...)
	return status, nil
}

func (sc *Scope) statusOf(e prompt.Entry) RuleStatus {
	r := e.Rule
	status := RuleStatus{
		Rule: sc.ruleAt(r.Address()), Name: string(r.Name), Scope: sc.Kind(), Tier: Tier(r.Tier.String()), Title: r.Title,
		State: e.State, Cause: e.Reason(), LeftOut: e.State.LeftOut(), Bytes: len(r.Body), Used: len(e.Text),
		Terms: Terms{Trigger: r.Trigger.Wants(), OnRequest: r.Mode == rule.OnRequest, Summary: r.Summary},
	}
	if r.Guards.Enforce() {
		status.Guards, status.Terms.Enforces = r.Guards.Values(), r.Guards.String()
	}
	status.Uses, status.Terms.Uses, status.Terms.Unused = r.Uses.Names(), r.Uses.String(), e.IsUnused()
	if r.Mode == rule.ByFile {
		status.Terms.Globs = r.Globs.String()
	}
	if e.Place != r.Address().Tier {
		status.MovedFrom = status.Rule.Tier
	}
	if e.Place != rule.Disabled {
		status.Tier = Tier(e.Place.String())
	}
	return status
}

// Shown returns where the rule shows: in its Tier, or in Disabled.
func (r RuleStatus) Shown() Tier {
	if r.State == prompt.Disabled {
		return Disabled
	}
	return r.Tier
}

// Now returns a rule's status at this moment: while the rules are paused, it is not the one that the Status has.
func (s Status) Now(r RuleStatus) RuleStatus {
	if s.Paused && r.State != prompt.Disabled && r.State != prompt.Unreadable {
		r.State, r.Cause, r.Used, r.LeftOut = prompt.Paused, nil, 0, false
	}
	return r
}

// TierUse returns how many rules show in a tier, and how many bytes of the prompt they take.
func (s Status) TierUse(tier Tier) (rules, used int) {
	for _, r := range s.Rules {
		if r.Shown() == tier {
			rules, used = rules+1, used+s.Now(r).Used
		}
	}
	return rules, used
}

// An Outlook has the two prompts that a change to some rules concerns. They may be the same one.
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
func (o Outlook) LeftOutElsewhere() bool { return len(o.Own.LeftOutBeyond(o.Received)) > 0 }

// LeftOutBeyond returns the rules that this prompt leaves out, and another does not.
func (s Status) LeftOutBeyond(other Status) []RuleStatus {
	there := map[Rule]bool{}
	for _, r := range other.Rules {
		if r.LeftOut {
			there[r.Rule.in("")] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Rules), func(r RuleStatus) bool { return !r.LeftOut || there[r.Rule.in("")] })
}

// MayBeShorterInWorkspaces reports whether a prompt spends room on rules that are dormant where their files are not.
func (rs *Rules) MayBeShorterInWorkspaces(status Status) bool {
	return status.Workspace == "" && rs.relevanceIsOn() && slices.ContainsFunc(status.Rules, func(r RuleStatus) bool {
		return (r.Used > 0 || r.LeftOut) && r.Tier != "p0" && r.Terms.Globs+r.Terms.Uses != ""
	})
}

func (rs *Rules) relevanceIsOn() bool { return rs.Settings().Values["relevance"] != "off" }

// LeftOut returns the rules that are cut, omitted or unreadable, each under a name that is unique:
// its own, with "global:" or "project:" before it if it comes from a scope above. Do not change the map.
func (sc *Scope) LeftOut() (map[string]Rule, error) {
	all, err := sc.leftOut()
	return all.rules, err
}

// LeftOutIn returns the sorted names in LeftOut that lie at any depth of a folder, or of ".". Do not change the slice.
func (sc *Scope) LeftOutIn(folder string) ([]string, error) {
	all, err := sc.leftOut()
	if folder == "." {
		return all.names, err
	}
	first, _ := slices.BinarySearch(all.names, folder+"/")
	end, _ := slices.BinarySearch(all.names, folder+string('/'+1))
	return all.names[first:end], err
}

type leftOut struct {
	rules map[string]Rule
	names []string // sorted, so that no lookup of a folder goes through them all
}

func (sc *Scope) leftOut() (leftOut, error) {
	now, r, err := sc.render(View{})
	if err != nil {
		return leftOut{}, err
	}
	return sc.rules.leftOut.Get(sc.catalog.Key, now.Stack, func() leftOut {
		rules := map[string]Rule{}
		for _, e := range r.Entries() {
			if !e.State.LeftOut() {
				continue
			}
			name, owner := string(e.Rule.Name), now.owner(r.Layers[e.Source])
			if owner != sc {
				name = now.kindOf(owner) + ":" + name
			}
			rules[name] = owner.ruleAt(e.Rule.Address())
		}
		return leftOut{rules, slices.Sorted(maps.Keys(rules))}
	}), nil
}
