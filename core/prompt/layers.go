package prompt

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
	"rulesfs/core/workspace"
)

// This file turns snapshots into a prompt. It does no I/O.

// A Layer is one scope's part in a prompt.
type Layer struct {
	Key   string
	Scope rule.Scope
	Dir   string // as it is shown
	*catalog.Snapshot

	// In a workspace's prompt only.
	Root      string // what its globs are relative to
	Twin      string // the Key of a project in the main checkout, whose moves this version of it shares
	Unmatched Unmatched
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
	return l.Order != nil && l.Order.Err != nil || l.Err != nil && (l.Scope != rule.Global || !errors.Is(l.Err, fs.ErrNotExist))
}

// A Scene is all that one prompt depends on.
type Scene struct {
	Layers  []Layer // the global one first
	Options Options
	Paused  bool
}

// NewScene returns the Scene of some layers. A budget or overflow that is not "" overrides the setting.
func NewScene(layers []Layer, budget, overflow string) (Scene, error) {
	inForce := layers[0].Settings
	values := inForce.Values
	for _, override := range [][2]string{{"budget", budget}, {"overflow", overflow}} {
		if name, typed := override[0], override[1]; typed != "" {
			value, err := settings.Canonical(name, typed)
			if err != nil {
				return Scene{}, err
			}
			values = maps.Clone(values)
			values[name] = value
		}
	}
	return Scene{Layers: layers, Paused: inForce.Paused, Options: Options{
		Budget: values.Int("budget"), MaxRuleBytes: values.Int("max-rule-bytes"),
		Overflow: values["overflow"], Heading: values["heading"], Frame: Frame,
	}}, nil
}

// essence leaves out what adds nothing to the text, so that most sessions have the very Scene of their workspace,
// and workspaces with the same kinds of file have the same.
func (s Scene) essence() Scene {
	s.Layers = slices.DeleteFunc(slices.Clone(s.Layers), func(l Layer) bool { return len(l.Rules) == 0 && l.Order == nil && !l.troubled() })
	for i := range s.Layers {
		s.Layers[i].Root = ""
	}
	return s
}

// Sources returns the rules of each layer.
func (s Scene) Sources() []Source {
	sources := make([]Source, len(s.Layers))
	for i, l := range s.Layers {
		sources[i] = Source{Key: l.Key, Scope: l.Scope, Dir: l.Dir, Rules: l.Rules, Troubled: l.troubled(), Here: s.Here(l)}
	}
	return sources
}

// A Rendering is a prompt, and the fate of each rule in it. It is immutable.
type Rendering struct {
	Scene  // its layers are those that the fates refer to
	Text   string
	Digest uint64 // of Text, within this process
	Made   time.Time
	// Entries has one for every rule, paused or not. It is worked out when first asked for: most want only the text.
	Entries func() []Entry
	// Shown is the prompt whose Text that is, worked out in the same way.
	Shown func() Prompt
}

var seed = maphash.MakeSeed()

// RenderLayers returns the prompt of a Scene.
func RenderLayers(s Scene) *Rendering {
	r := &Rendering{Scene: s, Made: time.Now()}
	shown := func() Prompt {
		if s.Paused {
			return Prompt{Options: s.Options}
		}
		return RenderShown(s.Sources(), s.Options)
	}
	r.Text, r.Shown = shown().String(), sync.OnceValue(shown)
	r.Digest = maphash.String(seed, r.Text)
	r.Entries = sync.OnceValue(func() []Entry { return Render(s.Sources(), s.Options).Entries })
	return r
}
