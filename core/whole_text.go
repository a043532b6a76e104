package core

import (
	"time"
	"unicode/utf8"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// ReadText is Read for an editor: a file in UTF-16 comes as UTF-8.
func (r Rule) ReadText() (string, error) {
	raw, err := r.Read()
	return editable(raw), err
}

func editable(raw string) string {
	if text, err := rule.Text(raw); err == nil && !utf8.ValidString(raw) {
		return text
	}
	return raw
}

// Save replaces the rule's whole text, provided that it is still base, which is "" for a new rule. Otherwise the
// rule stays as it is, and the error matches ErrChanged. A priority in the text moves
// the rule, and a text with none leaves it in its tier. Save returns the rule's address afterwards.
func (r Rule) Save(step *store.Step, base, text string) (saved Rule, err error) {
	err = r.at(func(desk *save.Saves, at save.Place) error {
		if problem := rule.Parse(at.File(), text).Problem; problem != nil {
			return problem
		}
		if err := at.In.Open(); err != nil {
			return err
		}
		return r.Scope.rules.writer.Change(step, func(tx *store.Tx) error {
			current := at.In.Check(at.File())
			var err error
			switch f := current.File; {
			case f != nil && f.Err != nil:
				return f.Err
			case f == nil && base == "":
				err = desk.Admit(at, save.Place{})
			case f == nil || !sameLines(f.Data, base) && !sameLines(f.Data, text):
				return message.ChangedWhileEdited
			default:
				err = disk.Writable(f.Real)
			}
			if err != nil {
				return err
			}
			data, err := keepingTier(text, current.Rule, at.Tier)
			if err != nil {
				return err
			}
			saved = r.Scope.ruleAt(rule.Parse(at.File(), data).Address())
			return tx.Write(at.In.Target(), at.File(), data, disk.Attr{Mode: 0o644})
		})
	})
	return saved, err
}

// sameLines overlooks line ends and byte order marks, which a web form does not hand back.
func sameLines(a, b string) bool {
	a, _ = rule.Text(a)
	b, _ = rule.Text(b)
	return a == b
}

// keepingTier gives a text that names no priority that of the rule it replaces, or else of the shelf.
func keepingTier(text string, replaced *rule.Rule, shelf rule.Tier) (string, error) {
	switch {
	case rule.Parse("", text).HasPriority:
		return text, nil
	case replaced != nil:
		return rule.WithTier(text, replaced.Tier)
	}
	return rule.InTier(text, shelf)
}

// KeepRefused puts a text that Save has refused into the rule's history. It returns the error that tells the user so.
func (r Rule) KeepRefused(text string) error {
	version, err := r.Scope.rules.writer.History.Keep(r.Scope.catalog.Key, r.Name, text, time.Now(), store.Unsaved, true)
	if err != nil {
		return about(r.Name, message.RefusedTextLost.With(message.ChangedWhileEdited, message.Cause(err)))
	}
	return about(r.Name, message.RefusedTextKept.With(message.ChangedWhileEdited, version))
}

// TierOf returns the tier that a rule file's header gives it.
func TierOf(text string) Tier { return Tier(rule.Parse("", text).Tier.String()) }

// InTierOf returns a rule file's bytes with the priority that another's have.
func InTierOf(other, text string) (string, error) {
	return rule.WithTier(text, rule.Parse("", other).Tier)
}

// Untiered returns a text that is the same for rule files that differ only in their priority.
func Untiered(text string) string {
	if raised, err := rule.WithTier(text, rule.Highest); err == nil {
		return raised
	}
	return text
}
