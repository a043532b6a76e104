package panel

import (
	"slices"
	"time"

	"rulesfs/cmd/rulesfs/internal/ops"
	"rulesfs/core"
)

type pastRule struct {
	ref
	Removed  bool          `json:"removed"`
	Versions []pastVersion `json:"versions"`
}

type pastVersion struct {
	ID      string    `json:"id"`
	Written time.Time `json:"written"`
}

func (c call) history() (any, error) {
	histories, err := c.rules.Histories(c.target)
	rules := []pastRule{}
	for _, h := range histories {
		rule := pastRule{ref: refOf(h.Rule), Removed: h.Removed}
		for _, v := range h.Versions {
			rule.Versions = append(rule.Versions, pastVersion{v.ID, v.Written})
		}
		if len(rule.Versions) > 0 {
			rules = append(rules, rule)
		}
	}
	slices.SortStableFunc(rules, func(a, b pastRule) int { return b.Versions[0].Written.Compare(a.Versions[0].Written) })
	return object{"rules": rules}, err
}

func (c call) past() (ops.History, error) {
	histories, err := c.rules.Histories(c.target)
	if err != nil {
		return ops.History{}, err
	}
	if i := slices.IndexFunc(histories, func(h ops.History) bool { return c.Rule.is(h.Rule) }); i >= 0 {
		return histories[i], nil
	}
	return ops.History{}, c.Rule.missing()
}

func (c call) version() (any, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	text, err := past.Text(c.Version)
	return object{"text": text}, err
}

func (c call) restore() (any, error) {
	past, err := c.past()
	if err != nil {
		return nil, err
	}
	return named(c.rules.Restore(past, c.Version))
}

func (c call) undo() (any, error) {
	undone, err := c.rules.Undo(accessSetting)
	files := make([]string, len(undone))
	for i, file := range undone {
		files[i] = core.DisplayPath(file.Path)
	}
	return object{"files": files}, err
}
