package core

import (
	"time"

	"rulesfs/core/internal/prompt"
)

// A View overrides what a scope would be rendered with. The zero View overrides nothing.
type View struct {
	Budget   string // as the setting takes it
	Overflow string
	WorkDir  string // adds this directory's project, in place of a session's own
	For      string // gives the prompt of this directory's workspace, in place of a session's own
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
	now, r, err := sc.render(view)
	if err != nil {
		return Prompt{}, err
	}
	if now.site.Root != "" {
		if record := sc.store.workspaces.Read(now.site.Workspace); record != nil {
			sc.store.later(record)
		}
	}
	made, last := r.Made, sc.last.Load()
	switch {
	case view != View{}:
		return Prompt{r.Text, made}, nil
	case last != nil && last.digest == r.Digest:
		return Prompt{r.Text, last.made}, nil
	case last != nil:
		made = time.Now() // the rendering may be another scope's, and older
	}
	sc.last.Store(&version{r.Digest, made})
	return Prompt{r.Text, made}, nil
}

// A version stands for a Prompt without its text, which would be too much to keep for every workspace and session.
type version struct {
	digest uint64
	made   time.Time
}
