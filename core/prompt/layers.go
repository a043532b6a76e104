package prompt

import (
	"errors"
	"io/fs"
	"maps"

	"rulesfs/core/catalog"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
	"rulesfs/core/workspace"
)

// A Layer is one scope's part in a prompt.
type Layer struct {
	Key   string
	Scope rule.Scope
	Dir   string // as it is shown
	*catalog.Snapshot

	// In a workspace's prompt only.
	Root      string // what its globs are relative to
	Twin      string // the Key of a project in the main checkout, whose moves this version of it shares
	Orphans   bool   // as in Source
	Unmatched workspace.Unmatched
	Evidence  workspace.Evidence
	Order     *workspace.Order // a workspace's own moves
}

// troubled reports whether the model must be told that rules may be missing. The last text
// of a global directory that has vanished is whole, and nobody has a newer one.
func (l Layer) troubled() bool {
	for folder, err := range l.Gaps {
		if folder != settings.Dir && !errors.Is(err, catalog.ErrSeen) {
			return true
		}
	}
	vanished := l.Scope == rule.Global && errors.Is(l.Err, fs.ErrNotExist)
	return l.Order != nil && l.Order.Err != nil || l.Err != nil && !vanished
}

// A Stack is all that one prompt depends on.
type Stack struct {
	Layers  []Layer // the global one first
	Options Options
	Paused  bool
}

// NewStack returns the Stack of some layers. A budget or overflow that is not "" overrides the setting.
func NewStack(layers []Layer, budget, overflow string) (Stack, error) {
	inForce := layers[0].Settings
	values := inForce.Values
	for _, override := range [][2]string{{"budget", budget}, {"overflow", overflow}} {
		if name, typed := override[0], override[1]; typed != "" {
			value, err := settings.Canonical(name, typed)
			if err != nil {
				return Stack{}, err
			}
			values = maps.Clone(values)
			values[name] = value
		}
	}
	return Stack{Layers: layers, Paused: inForce.Paused, Options: Options{
		Budget: values.Int("budget"), MaxRuleBytes: values.Int("max-rule-bytes"),
		Overflow: values["overflow"], Heading: values["heading"], Frame: Frame,
	}}, nil
}

// Sources returns the rules of each layer.
func (s Stack) Sources() []Source {
	sources := make([]Source, len(s.Layers))
	for i, l := range s.Layers {
		sources[i] = Source{
			Key: l.Key, Scope: l.Scope, Dir: l.Dir, Rules: l.Rules, Here: s.Here(l),
			Troubled: l.troubled(), Waits: len(l.Waiting) > 0, Orphans: l.Orphans,
		}
	}
	return sources
}
