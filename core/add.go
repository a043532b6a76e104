package core

import (
	"cmp"
	"strings"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/naming"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/store"
	"rulesfs/core/message"
)

// Add stores text as a new rule, in a file that has the next number. No part of the text can pass for a header.
func (sc *Scope) Add(step *Step, tier Folder, text string) (Rule, error) {
	text, err := rule.Text(text)
	if err != nil {
		return Rule{}, about("the text", err)
	}
	return sc.AddFile(step, tier, rule.DefaultHeader+strings.TrimRight(text, "\n")+"\n")
}

// AddFile is Add for the bytes of a rule file, whose header counts. With a tier of "", that also gives the priority.
func (sc *Scope) AddFile(step *Step, tier Folder, data string) (Rule, error) {
	parsed := rule.Parse("", data)
	tier = cmp.Or(tier, Folder(parsed.Tier.String()))
	shelf, err := tier.shelf()
	switch {
	case parsed.Problem != nil:
		return Rule{}, about("the text", parsed.Problem)
	case parsed.Body == "":
		return Rule{}, fault.Invalid(message.EmptyText)
	case err != nil || shelf == rule.DisabledShelf:
		return Rule{}, fault.Invalid(message.NoSuchTier.With(tier))
	}
	if data, err = rule.OnShelf(data, shelf); err != nil {
		return Rule{}, err
	}
	if err := sc.rules.Open(); err != nil {
		return Rule{}, err
	}
	at := draft.Place{In: sc.rules, Address: rule.Address{Shelf: shelf}}
	err = sc.store.writer.Change(&step.step, func(tx *store.Tx) error {
		if err := sc.sync().Err; err != nil {
			return err
		}
		at.Name = naming.Next(".", sc.rules.In("."), parsed.Body)
		if err := sc.store.desk.Admit(at, draft.Place{}); err != nil {
			return err
		}
		return tx.Write(sc.rules.Target(), at.File(), data, disk.Attr{Mode: 0o644})
	})
	if err != nil {
		return Rule{}, err
	}
	return sc.ruleAt(at.Address), sc.Pin("") // else a pinned session would never get the rule
}
