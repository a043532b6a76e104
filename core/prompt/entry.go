package prompt

import (
	"cmp"
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/workspace"
)

// An Entry is what became of one rule in a prompt, or one of the prompt's own notes.
type Entry struct {
	// Key tells a rule from those of its name in other scopes. A note's starts with a slash.
	Key   string     `json:"key"`
	Name  string     `json:"name,omitempty"` // "" for a note
	Scope rule.Scope `json:"scope,omitempty"`
	Tier  rule.Tier  `json:"tier,omitempty"` // that it ranks in; a disabled rule keeps its own
	State State      `json:"state,omitempty"`

	// These are "" for a rule that the prompt does not show.
	Text    string `json:"text,omitempty"`
	Label   string `json:"label,omitempty"`   // what the model knows it by: "go.md (this session)"
	Version string `json:"version,omitempty"` // changes with the rule, and not with how much of it is shown

	// The rest stays in the process that rendered it.
	Rule   *rule.Rule `json:"-"`
	Source int        `json:"-"` // index into the sources
	Place  rule.Tier  `json:"-"` // its Tier, or rule.Disabled; a workspace may have moved it

	Uses *rule.Uses     `json:"-"` // the rule's, if they count in this prompt
	Sign workspace.Sign `json:"-"` // that they hold

	Elsewhere   bool `json:"-"` // it is of another workspace, in which a tool call has named a file
	ForAllFiles bool `json:"-"` // there

	source    *Source
	rank      position
	claimsAll bool
	mode      rule.Mode // in force
	awake     bool      // it is wanted whatever its trigger and globs say
	line      reason    // why it is one line however much room there is
	reason    reason
}

// Key returns that of the Entry for a rule of a Source.
func Key(source, name string) string { return source + "/" + message.Inline(name) }

// Note returns an entry that is no rule.
func Note(key, text string) Entry { return Entry{Key: key, Text: text, Version: disk.Digest(text)} }

// WantsSummary reports whether the rule would be one line however much room there were.
func (e Entry) WantsSummary() bool { return e.line != none }

// InForce reports whether the rule has anything to tell a model, now or at a tool call.
func (e Entry) InForce() bool { return e.State <= Dormant }

// Whole returns the entry for Only to show in full.
func (e Entry) Whole() Entry {
	e.line = none
	return e
}

// OneLine returns the entry for Only to show as its summary.
func (e Entry) OneLine() Entry {
	e.line = cmp.Or(e.line, overBudget)
	return e
}

// named fills in what a reader in another process needs.
func (e *Entry) named() Entry {
	r, named := e.Rule, *e
	named.Name, named.Scope, named.Label, named.Version = string(r.Name), e.source.Scope, "", ""
	if named.Key == "" {
		named.Key = Key(e.source.Key, named.Name)
	}
	if e.Text == "" {
		return named
	}
	parts := []string{e.Tier.String(), r.Title, r.AppliesTo, r.Trigger.String(), r.Body}
	if r.Guards.Enforce() {
		parts = append(parts, r.Guards.String())
	}
	if r.Kept != "" { // an agent that keeps what it was told has a path that now leads to another text
		parts = append(parts, r.Kept)
	}
	named.Version = disk.Digest(strings.Join(parts, "\x00"))
	named.Label = escapeField(named.Name) + e.origin()
	if e.State == Summarized {
		named.Label = escapeField(named.Name) + " (the line about " + e.path() + ")"
	}
	return named
}

func (e *Entry) heading() string {
	return "[" + strings.ToUpper(e.Tier.String()) + "] " + escapeField(string(e.Rule.Name))
}

func (e *Entry) origin() string {
	whose := "this " + e.source.Scope.String()
	if e.source.Place != "" {
		whose = "for files in " + escapeField(e.source.Place)
	}
	switch e.source.Scope {
	case rule.Global:
		return ""
	case rule.Project:
		whose += ", " + e.path()
	}
	return " (" + whose + ")"
}

func (e *Entry) path() string { return e.source.path(e.Rule) }

func (s *Source) path(r *rule.Rule) string {
	return escapeField(cmp.Or(r.Kept, filepath.Join(s.Dir, r.File)))
}

// appliesTo leaves out globs that the header's own tool would ignore, where headers are read as their tools do.
func (e *Entry) appliesTo() string {
	if e.Rule.MarkedAlways && e.source.Here.heedsModes() {
		return ""
	}
	return e.Rule.AppliesTo
}

// maxEnforced keeps a long list of guards from costing the budget more than a line.
const maxEnforced = 400

func (e *Entry) block(body string) string {
	appliesTo := ""
	if e.appliesTo() != "" {
		appliesTo = "Applies to: " + escapeField(e.appliesTo()) + "\n\n"
	}
	if guards := e.Rule.Guards.String(); len(guards) > maxEnforced {
		appliesTo += "Enforced: " + escapeField(rule.Clip(guards, maxEnforced)) + "…\n\n"
	} else if guards != "" {
		appliesTo += "Enforced: " + escapeField(guards) + "\n\n"
	}
	// A fence left open, even by the author, would turn all later rules into code.
	return "\n## " + e.heading() + e.origin() + "\n\n" + appliesTo +
		escapeBody(body) + rule.Closer(body) + "\n"
}

func (e *Entry) summary() string {
	appliesTo := ""
	if e.appliesTo() != "" {
		appliesTo = "; applies to " + escapeField(e.appliesTo())
	}
	return "\n- " + e.heading() + ": " + escapeField(e.Rule.Title) +
		" (read " + e.path() + " when it is relevant" + appliesTo + ")\n"
}

// SourceKey returns the Key of the rule's Source.
func (e Entry) SourceKey() string { return e.source.Key }
