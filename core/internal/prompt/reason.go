package prompt

// A reason is one byte, since every rule has a Fate in each prompt.
type reason uint8

const (
	none reason = iota
	overBudget
	tooLong
	disabled
	disabledHere
	noText
	awaitsTrigger
	summaryAsked
	onRequest
	unreadable
	noMatch
)

var wordings = [...]string{
	none:          "",
	overBudget:    "over budget",
	tooLong:       "longer than max-rule-bytes",
	disabled:      "disabled",
	disabledHere:  "disabled in this workspace",
	noText:        "it has no text",
	awaitsTrigger: "waits for its trigger",
	summaryAsked:  "its header says render: summary",
	onRequest:     "on request",
}

// Reason says why the rule is not Included.
func (f Fate) Reason() string {
	switch f.reason {
	case unreadable:
		return f.Rule.Problem.Error()
	case noMatch:
		return "no file here matches " + f.Rule.Globs.String()
	}
	return wordings[f.reason]
}
