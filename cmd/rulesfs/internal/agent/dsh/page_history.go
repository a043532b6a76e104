package dsh

import (
	"slices"
	"time"

	"rulesfs/core"
)

type pastRule struct {
	ref
	Removed bool      `json:"removed"`
	Changed time.Time `json:"changed"`
}

type pastVersion struct {
	ID      string    `json:"id"`
	Written time.Time `json:"written"`
	Unsaved bool      `json:"unsaved,omitempty"`
}

func (c call) history() (object, error) {
	histories, err := c.rules.Histories(c.target)
	rules := []pastRule{}
	for _, h := range histories {
		if len(h.Versions) > 0 && (c.Search == "" || h.Has(func(text string) bool { return c.finds(h.Rule.Name, text) })) {
			rules = append(rules, pastRule{refOf(h.Rule), h.Removed, h.Changed})
		}
	}
	return object{"rules": rules, "total": len(histories)}, err
}

func (c call) past() (core.History, error) {
	histories, err := c.rules.Histories(c.target)
	if err != nil {
		return core.History{}, err
	}
	if i := slices.IndexFunc(histories, func(h core.History) bool { return c.Rule.is(h.Rule) }); i >= 0 {
		return histories[i], nil
	}
	return core.History{}, c.Rule.missing()
}

// versions lists each text that is worth restoring, and says where the rule would then be.
func (c call) versions() (object, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	last, _ := past.Last() // the versions of a rule that cannot be read are still worth seeing
	newer, shelf := "", last.Rule.Tier
	if found, err := c.find(c.Rule); err == nil {
		newer, shelf = last.Text, core.ShelfOf(found[0])
	}
	versions := []pastVersion{}
	for _, v := range past.Versions {
		text, _ := past.Text(v.ID)
		if core.Untiered(text) != core.Untiered(newer) && c.finds(past.Rule.Name, text) {
			versions = append(versions, pastVersion{v.ID, v.Written, v.Unsaved})
		}
		if !v.Unsaved {
			newer = text
		}
	}
	return object{"versions": versions, "shelf": shelf}, nil
}

func (c call) version() (object, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	text, err := past.Text(c.Version)
	return object{"text": text}, err
}

func (c call) restore() (object, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	return c.placed(c.rules.Restore(past, c.Version))
}
