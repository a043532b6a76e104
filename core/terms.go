package core

import "rulesfs/core/internal/rule"

// Terms are the conditions that a rule's header sets for bringing it.
type Terms struct {
	Globs     string // it applies only where a file matches these
	Trigger   string // what a tool call must hold, in words
	OnRequest bool
	Summary   bool
}

// Terms reads the rule's header. A rule that is not there has none.
func (r Rule) Terms() Terms {
	at, err := r.place()
	if err != nil {
		return Terms{}
	}
	parsed := at.In.Check(at.File()).Rule
	if parsed == nil {
		return Terms{}
	}
	terms := Terms{Trigger: parsed.Trigger.Wants(), OnRequest: parsed.Mode == rule.OnRequest, Summary: parsed.Summary}
	if parsed.Mode == rule.ByFile {
		terms.Globs = parsed.Globs.String()
	}
	return terms
}
