package core

import (
	"bytes"
	"encoding/json"

	"rulesfs/core/internal/prompt"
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
}

// RuleStatus is the fate of one rule.
type RuleStatus struct {
	Name  string `json:"name"`
	Scope string `json:"scope"` // global, project or session
	Tier  Folder `json:"tier"`
	State string `json:"state"` // included, truncated, summarized, omitted, dormant, disabled, empty or unreadable
	Bytes int    `json:"bytes"` // of its text, without the header
	Used  int    `json:"used"`  // bytes of the prompt that it takes
	Title string `json:"title"`
	// LeftOut says that the model lacks some or all of a rule that it was meant to have.
	LeftOut bool `json:"-"`
}

// A Warning is something about a file that the user should know.
type Warning struct {
	Name    string `json:"name"`
	Scope   string `json:"scope"`
	Message string `json:"message"`
}

// Status describes the Prompt of the same View.
func (sc *Scope) Status(view View) (Status, error) {
	defer sc.store.lock()()
	r, err := sc.render(view)
	if err != nil {
		return Status{}, err
	}
	status := Status{
		Budget: r.options.Budget, Used: len(r.Text), Text: r.Text, Paused: sc.store.settings.paused, Overflow: r.options.Overflow,
		Rules: make([]RuleStatus, len(r.fates)), Warnings: sc.placeWarnings(r, view),
	}
	for i, fate := range r.fates {
		status.Rules[i] = RuleStatus{
			Name: fate.Rule.Name, Scope: r.chain[fate.Source].kind, Tier: Folder(fate.Rule.Tier.String()),
			State: fate.State.String(), Bytes: len(fate.Rule.Body), Used: int(fate.Used), Title: fate.Rule.Title, LeftOut: fate.State.LeftOut(),
		}
		status.Warnings = append(status.Warnings, r.chain[fate.Source].ruleWarnings(fate.Rule, r.options.MaxRuleBytes)...)
	}
	for _, link := range r.chain {
		status.Warnings = append(status.Warnings, link.mountWarnings()...)
	}
	return status, nil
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
func (s Status) TierUse(tier Folder) (rules, used int) {
	for _, r := range s.Rules {
		if r.Tier == tier && r.State != prompt.Disabled.String() {
			rules, used = rules+1, used+r.Used
		}
	}
	return rules, used
}
