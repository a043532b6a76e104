package core

import (
	"cmp"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// Add stores text as a new rule, in a file that has the next number. No part of the text can pass for a header.
func (sc *Scope) Add(step *store.Step, tier Tier, text string) (Rule, error) {
	text, err := rule.Text(text)
	if err != nil {
		return Rule{}, about("the text", err)
	}
	return sc.AddFile(step, tier, rule.DefaultHeader+strings.TrimRight(text, "\n")+"\n")
}

// AddFile is Add for the bytes of a rule file, whose header counts. With a tier of "", that also gives the priority.
func (sc *Scope) AddFile(step *store.Step, tier Tier, data string) (Rule, error) {
	parsed := rule.Parse("", data)
	tier = cmp.Or(tier, Tier(parsed.Tier.String()))
	shelf, err := tier.shelf()
	switch {
	case parsed.Problem != nil:
		return Rule{}, about("the text", parsed.Problem)
	case parsed.Body == "":
		return Rule{}, message.Invalid(message.EmptyText)
	case err != nil || shelf == rule.Disabled:
		return Rule{}, message.Invalid(message.NoSuchTier.With(tier))
	}
	if data, err = rule.InTier(data, shelf); err != nil {
		return Rule{}, err
	}
	if err := sc.catalog.Open(); err != nil {
		return Rule{}, err
	}
	at := save.Place{In: sc.catalog, Address: rule.Address{Tier: shelf}}
	err = sc.rules.writer.Change(step, func(tx *store.Tx) error {
		if err := sc.sync().Err; err != nil {
			return err
		}
		at.Name = rule.NextName(".", sc.catalog.In("."), parsed.Body)
		if err := sc.rules.desk.Admit(at, save.Place{}); err != nil {
			return err
		}
		return tx.Write(sc.catalog.Target(), at.File(), data, disk.Attr{Mode: 0o644})
	})
	if err != nil {
		return Rule{}, err
	}
	return sc.ruleAt(at.Address), sc.Pin("") // else a pinned session would never get the rule
}
