package core

import (
	"time"

	"rulesfs/core/catalog"
)

// A View overrides what a scope would be rendered with. The zero View overrides nothing.
type View struct {
	Budget   string // as the setting takes it
	Overflow string
	WorkDir  string // adds this directory's project, in place of a session's own
	For      string // gives the prompt of this directory's workspace, in place of a session's own
	Trusting string // takes the project that has this root as trusted, to show what it would cost
}

// A Prompt is one version of the rendered text.
type Prompt struct {
	Text    string
	ModTime time.Time // when the text last changed
}

// Prompt returns the rules of this scope and of those above it, fitted to the budget.
// It fails only for a bad View, or if the rules directory has not been readable since Open.
func (sc *Scope) Prompt(view View) (Prompt, error) {
	isTop := sc == sc.rules.global && view == View{}
	if last := sc.rules.top.Load(); isTop && last != nil && sc.rules.stillShows(last.of) {
		return last.Prompt, nil
	}
	now, r, err := sc.render(view)
	if err != nil {
		return Prompt{}, err
	}
	if now.site.Root != "" {
		if record := sc.rules.workspaces.Read(now.site.Workspace); record != nil {
			sc.rules.later(record)
		}
	}
	p := Prompt{r.Text, r.Made}
	if view == (View{}) {
		p.ModTime = sc.lastChanged(r.Digest, r.Made)
	}
	if isTop && sc.rules.served.Load() != nil {
		sc.rules.top.Store(&topPrompt{p, now.Layers[0].Snapshot})
	}
	return p, nil
}

// A topPrompt spares the commonest read of a mount all but the proof that nothing has changed. That needs no look at
// the flux log: the snapshot was found whole before, and the only saves in progress are this process's own.
type topPrompt struct {
	Prompt
	of *catalog.Snapshot
}

func (rs *Rules) stillShows(global *catalog.Snapshot) bool {
	rs.desk.Await(rs.global.catalog)
	return rs.global.sync() == global
}

// lastChanged returns when the scope's prompt came to have this text.
func (sc *Scope) lastChanged(digest uint64, made time.Time) time.Time {
	if last := sc.last.Load(); last != nil && last.digest == digest {
		return last.made
	} else if last != nil {
		made = time.Now() // the rendering may be another scope's, and older
	}
	sc.last.Store(&version{digest, made})
	return made
}

// A version stands for a Prompt without its text, which would be too much to keep for every workspace and session.
type version struct {
	digest uint64
	made   time.Time
}
