package core

import (
	"time"

	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/view"
)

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
func IsPrompt(text string) bool { return prompt.Is(text) }

// Prompt returns the rules of this scope and of those above it, fitted to the budget.
// It fails only for a bad View, or if the rules directory has not been readable since Open.
func (sc *Scope) Prompt(view View) (Prompt, error) {
	_, r, err := sc.render(view)
	if err != nil {
		return Prompt{}, err
	}
	now, last := Prompt{r.Text, r.Made}, sc.last.Load()
	switch {
	case view != View{}:
		return now, nil
	case last != nil && last.Text == now.Text:
		return *last, nil
	case last != nil:
		now.ModTime = time.Now() // the rendering may be another scope's, and older
	}
	sc.last.Store(&now)
	return now, nil
}

type leftOut struct {
	of    *view.Rendering
	rules map[string]Rule
}

// LeftOut returns the rules that are cut, omitted or unreadable, each under a name that is unique:
// its own, with "global:" or "project:" before it if it comes from a scope above. Do not change the map.
func (sc *Scope) LeftOut() (map[string]Rule, error) {
	now, r, err := sc.render(View{})
	if err != nil {
		return nil, err
	}
	if last := sc.leftOut.Load(); last != nil && last.of == r {
		return last.rules, nil
	}
	rules := map[string]Rule{}
	for _, fate := range r.Fates {
		if !fate.State.LeftOut() {
			continue
		}
		name, owner := string(fate.Rule.Name), now.owner(r.Layers[fate.Source])
		if owner != sc {
			name = owner.rules.Kind.String() + ":" + name
		}
		rules[name] = owner.ruleAt(fate.Rule.Address())
	}
	sc.leftOut.Store(&leftOut{r, rules})
	return rules, nil
}
