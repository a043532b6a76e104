package dsh

import (
	"fmt"
	"path"
	"path/filepath"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// A ref names a rule for the page. It stays good when the rule changes tier.
type ref struct {
	Scope string    `json:"scope"` // its MountPath
	Name  string    `json:"name"`
	Shelf core.Tier `json:"shelf,omitempty"` // tells apart a rule that is both enabled and disabled
}

func refOf(rule core.Rule) ref {
	return ref{filepath.ToSlash(rule.Scope.MountPath()), rule.Name, rule.Tier}
}

func (r ref) is(rule core.Rule) bool {
	other := refOf(rule)
	return r.Scope == other.Scope && r.Name == other.Name
}

func (r ref) anyShelf() ref { return ref{Scope: r.Scope, Name: r.Name} }

func (r ref) missing() error {
	return message.About.With(fmt.Sprintf("%.200s", disk.Display(r.Name)), errGone)
}

var errGone = message.RuleGone

// find picks among the rules that the page is shown, so that no ref leads anywhere else.
func (c call) find(refs ...ref) ([]core.RuleStatus, error) {
	status, err := c.rules.StatusOf(c.target)
	if err != nil {
		return nil, err
	}
	shown := map[ref]core.RuleStatus{}
	for _, r := range status.Rules {
		key := refOf(r.Rule)
		key.Shelf = core.ShelfOf(r)
		shown[key] = r
		if key.Shelf = ""; shown[key].Name == "" || core.ShelfOf(r) != core.Disabled {
			shown[key] = r
		}
	}
	found := make([]core.RuleStatus, len(refs))
	for i, r := range refs {
		var ok bool
		if found[i], ok = shown[r]; !ok {
			found[i], ok = shown[r.anyShelf()]
		}
		if !ok {
			return nil, r.missing()
		}
	}
	return found, nil
}

// names spells rules so that the operations can take them for no others.
func (c call) names(refs ...ref) ([]string, error) {
	if len(refs) == 0 {
		return nil, message.NoRuleNamed
	}
	found, err := c.find(refs...)
	names := make([]string, len(found))
	for i, r := range found {
		if names[i] = filepath.ToSlash(r.Rule.MountPath()); r.Scope == rule.Global {
			names[i] = "global:" + path.Join(string(core.ShelfOf(r)), r.Name)
		}
	}
	return names, err
}
