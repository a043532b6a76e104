package core

import (
	"bytes"
	"encoding/json"

	"rulesfs/core/internal/diagnosis"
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
	now, r, err := sc.render(view)
	if err != nil {
		return Status{}, err
	}
	status := Status{
		Budget: r.Options.Budget, Used: len(r.Text), Text: r.Text, Paused: r.Paused, Overflow: r.Options.Overflow,
		Rules: make([]RuleStatus, len(r.Fates)), Warnings: []Warning{},
	}
	warnings := now.placeWarnings()
	for i, fate := range r.Fates {
		owner := now.owner(r.Layers[fate.Source])
		status.Rules[i] = RuleStatus{
			Name: string(fate.Rule.Name), Scope: owner.rules.Kind.String(), Tier: Folder(fate.Rule.Tier.String()),
			State: fate.State.String(), Bytes: len(fate.Rule.Body), Used: int(fate.Used), Title: fate.Rule.Title, LeftOut: fate.State.LeftOut(),
		}
		warnings = append(warnings, diagnosis.OfRule(fate.Rule, owner.rules, r.Options.MaxRuleBytes)...)
	}
	for _, w := range append(warnings, now.mountWarnings()...) {
		status.Warnings = append(status.Warnings, Warning(w))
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
