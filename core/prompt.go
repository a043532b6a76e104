package core

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/settings"
)

// A scope remembers the renderings of this many views.
const maxRenderings = 8

// A View overrides what a scope would be rendered with. The zero View overrides nothing.
type View struct {
	Budget   string // as the setting takes it
	Overflow string
	WorkDir  string // adds this directory's project, in place of a session's own
}

// A Prompt is one version of the rendered text.
type Prompt struct {
	Text    string
	ModTime time.Time // when the text last changed
}

// IsPrompt reports whether rulesfs rendered a text.
func IsPrompt(text string) bool {
	_, rest, _ := strings.Cut(text, "\n\n")
	return strings.HasPrefix(rest, prompt.Frame)
}

// A rendering is a Prompt together with what it was made from.
type rendering struct {
	Prompt
	version uint64
	chain   []*Scope
	options prompt.Options
	fates   []prompt.Fate
	leftOut map[string]Rule // made on first use
}

// Prompt returns the rules of this scope and of those above it, fitted to the budget.
// It fails only for a bad View, or if the rules directory has not been readable since Open.
func (sc *Scope) Prompt(view View) (Prompt, error) {
	defer sc.store.lock()()
	r, err := sc.render(view)
	if err != nil {
		return Prompt{}, err
	}
	return r.Prompt, nil
}

func (sc *Scope) render(view View) (*rendering, error) {
	s := sc.store
	chain, err := sc.currentChain(view)
	if err != nil {
		return nil, err
	}
	last := sc.renderings[view]
	if last != nil && last.version == s.version && slices.Equal(last.chain, chain) {
		return last, nil
	}
	r := &rendering{version: s.version, chain: chain}
	if r.options, err = s.promptOptions(view); err != nil {
		return nil, err
	}
	r.Text, r.fates = prompt.Render(sources(chain), r.options)
	if s.settings.paused {
		r.Text = ""
	}
	r.ModTime = time.Now()
	if last != nil && last.Text == r.Text {
		r.Prompt = last.Prompt
	}
	if last == nil && len(sc.renderings) >= maxRenderings {
		maps.DeleteFunc(sc.renderings, func(v View, _ *rendering) bool { return v != View{} })
	}
	sc.renderings[view] = r
	return r, nil
}

// currentChain returns this scope and those above it, after letting saves end and catching up with the disk.
func (sc *Scope) currentChain(view View) ([]*Scope, error) {
	s := sc.store
	chain := []*Scope{s.global}
	if p, found := s.ProjectOf(sc.workDir(view)); found && p.Trusted {
		chain = append(chain, s.projectScope(p))
	}
	if sc.kind == prompt.Session {
		chain = append(chain, sc)
	}
	var drafts []*Draft
	for _, link := range chain {
		drafts = slices.AppendSeq(drafts, maps.Values(link.drafts))
	}
	s.await(drafts)
	s.catchUp(chain...)
	if !s.global.loaded {
		return nil, s.global.err
	}
	return chain, nil
}

// workDir returns the directory whose project applies, or "".
func (sc *Scope) workDir(view View) string {
	if view.WorkDir == "" && sc.kind == prompt.Session {
		return sc.WorkDir()
	}
	return cmp.Or(view.WorkDir, sc.root)
}

func sources(chain []*Scope) []prompt.Source {
	var all []prompt.Source
	for _, sc := range chain {
		all = append(all, prompt.Source{Scope: sc.kind, Dir: disk.Display(sc.Dir()), Rules: sc.shown.Sorted()})
	}
	return all
}

func (s *Store) promptOptions(view View) (prompt.Options, error) {
	values := maps.Clone(s.settings.values)
	for name, override := range map[string]string{"budget": view.Budget, "overflow": view.Overflow} {
		if override != "" {
			var err error
			if values[name], err = settings.Canonical(name, override); err != nil {
				return prompt.Options{}, err
			}
		}
	}
	return prompt.Options{
		Budget: values.Int("budget"), MaxRuleBytes: values.Int("max-rule-bytes"),
		Overflow: values["overflow"], Heading: values["heading"], Frame: prompt.Frame,
	}, nil
}

// LeftOut returns the rules that are cut, omitted or unreadable, each under a name that is unique:
// its own, with "global:" or "project:" before it if it comes from a scope above. Do not change the map.
func (sc *Scope) LeftOut() (map[string]Rule, error) {
	defer sc.store.lock()()
	r, err := sc.render(View{})
	if err != nil {
		return nil, err
	}
	if r.leftOut == nil {
		r.leftOut = map[string]Rule{}
		for _, fate := range r.fates {
			if !fate.State.LeftOut() {
				continue
			}
			name, owner := fate.Rule.Name, r.chain[fate.Source]
			if owner != sc {
				name = owner.kind + ":" + name
			}
			r.leftOut[name] = owner.addressOf(fate.Rule)
		}
	}
	return r.leftOut, nil
}
