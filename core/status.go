package core

import (
	"bytes"
	"encoding/json"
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

// RuleStatus is the fate of one rule.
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

	Cause     *message.Message `json:"reason,omitempty"`     // why it is not included, or nil
	MovedFrom Tier             `json:"moved_from,omitempty"` // its real folder, if this workspace has moved it
	Rule      Rule             `json:"-"`                    // its real address
	Terms     Terms            `json:"-"`
}

// Status describes the Prompt of the same View.
func (sc *Scope) Status(view View) (Status, error) {
	now, r, err := sc.render(view)
	if err != nil {
		return Status{}, err
	}
	status := Status{
		Budget: r.Options.Budget, Used: len(r.Text), Text: r.Text, Paused: r.Paused, Overflow: r.Options.Overflow,
		Rules: make([]RuleStatus, len(r.Fates())), Warnings: []Warning{}, Workspace: now.site.Root,
	}
	if session := sc.session(); sc.catalog.Kind == rule.Session {
		status.Agent, status.Directory, status.LastUsed = session.Agent(), session.WorkDir(), session.LastUsed().Truncate(time.Second)
	}
	warnings := now.placeWarnings()
	for i, fate := range r.Fates() {
		owner := now.owner(r.Layers[fate.Source])
		status.Rules[i] = owner.statusOf(fate)
		warnings = append(warnings, ruleWarnings(fate, owner.catalog, r.Options.MaxRuleBytes)...)
	}
	status.Warnings = append(append(status.Warnings, warnings...), now.mountWarnings()...)
	return status, nil
}

func (sc *Scope) statusOf(fate prompt.Fate) RuleStatus {
	r := fate.Rule
	status := RuleStatus{
		Name: string(r.Name), Scope: sc.catalog.Kind, Tier: Tier(r.Tier.String()), State: fate.State, Cause: fate.Reason(),
		Bytes: len(r.Body), Used: int(fate.Used), Title: r.Title, LeftOut: fate.State.LeftOut(), Rule: sc.ruleAt(r.Address()), Terms: termsOf(r),
	}
	if fate.Shelf != r.Address().Tier {
		status.MovedFrom = status.Rule.Tier
	}
	if fate.Shelf != rule.Disabled {
		status.Tier = Tier(fate.Shelf.String())
	}
	return status
}

// Now returns a rule's fate at this moment: while the rules are paused, it is not the one that the Status has.
func (s Status) Now(r RuleStatus) RuleStatus {
	if s.Paused && r.State != prompt.Disabled && r.State != prompt.Unreadable {
		r.State, r.Cause, r.Used, r.LeftOut = prompt.Paused, nil, 0, false
	}
	return r
}

// JSON returns the text of status.json.
func (s Status) JSON() string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(s) // strings and numbers always encode
	return text.String()
}

// TierUse returns how many enabled rules a tier has, and how many bytes of the prompt they take.
func (s Status) TierUse(tier Tier) (rules, used int) {
	for _, r := range s.Rules {
		if r.Tier == tier && r.State != prompt.Disabled {
			rules, used = rules+1, used+s.Now(r).Used
		}
	}
	return rules, used
}
