package core

import (
	"cmp"
	"path/filepath"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/guard"
	"rulesfs/core/rule"
	"rulesfs/core/session"
	"rulesfs/core/workspace"
)

// A Verdict is what the rules say to a ToolCall. The zero Verdict lets it run without a word.
type Verdict struct {
	Text string
	Deny bool
}

// Fire returns the rules that a call asks for and that its agent does not have yet: those whose trigger it matches,
// and those that the prompt lacks and whose globs match one of its paths. With an error the Verdict is still good:
// it has the text, but denies nothing, because a denial that cannot be remembered would refuse every retry too.
func (sc *Scope) Fire(view View, call guard.ToolCall) (Verdict, error) {
	_, p, err := sc.given(view)
	if err != nil {
		return Verdict{}, err
	}
	p.Held = call.Prompt
	answer, err := session.Fire(p, sc.session().MemoryOf(call.Agent), resolved(call))
	if answer.Text != "" {
		_ = sc.session().Log(session.RecordOfAnswer(p, call.Agent, call.Tool, answer)) // the rules matter more than their record
	}
	return Verdict{answer.Text, answer.Deny}, err
}

// A Forecast is what a call would bring.
type Forecast struct {
	Verdict
	Rules []RuleStatus // in rank order, each with the state that it would come in
}

// Foresee is Fire for an agent that has nothing but its prompt. It changes nothing.
func (sc *Scope) Foresee(view View, call guard.ToolCall) (Forecast, error) {
	now, p, err := sc.given(view)
	if err != nil {
		return Forecast{}, err
	}
	answer := session.Foresee(p, resolved(call))
	forecast := Forecast{Verdict: Verdict{answer.Text, answer.Deny}}
	for _, given := range answer.Given {
		forecast.Rules = append(forecast.Rules, now.owner(p.Layers[given.Source]).statusOf(given.Fate))
	}
	return forecast, nil
}

// RecordRequest notes that an agent's model is about to read all that Fire has given it. From the first
// such note on, a write is held back if its rules came with another call since the last request.
func (sc *Scope) RecordRequest(agent string) error { return sc.session().MemoryOf(agent).Step() }

// Rearm lets every rule be delivered again to an agent, whose memory of them a compaction has erased.
func (sc *Scope) Rearm(agent string) error { return sc.session().MemoryOf(agent).Erase() }

// given returns the prompt that an agent has.
func (sc *Scope) given(v View) (scene, session.Prompt, error) {
	now, r, err := sc.render(v)
	p := session.Prompt{Rendering: r, Roots: map[string]string{}}
	if err != nil || now.Layers[0].Settings.Values["relevance"] == "off" {
		return now, p, err
	}
	workDir := cmp.Or(v.For, v.WorkDir)
	if workDir == "" && sc.catalog.Kind == rule.Session {
		workDir = sc.WorkDir()
	}
	for i, l := range now.Layers {
		// Outside a workspace no rule is dormant, but some may be over budget.
		if p.Roots[l.Key] = cmp.Or(l.Root, workDir); l.Root == "" && l.Scope == rule.Project {
			p.Roots[l.Key] = filepath.Dir(filepath.Dir(now.scopes[i].Dir()))
		}
	}
	return now, p, nil
}

var resolving disk.Gates

// resolved has each path as it was named, with its links followed, and if it is in a linked worktree, as in the
// main checkout, since any may be the one that matches. A subagent often works in a worktree of its own.
func resolved(c guard.ToolCall) session.Call_ {
	call := session.Call_{Text: c.Text, Writes: c.Writes}
	for _, path := range c.Paths {
		call.Paths = append(call.Paths, filepath.Clean(path))
	}
	if named := slices.Clone(call.Paths); len(named) > 0 {
		followed, _ := disk.At(&resolving, named[0], func() (followed []string) {
			checkouts := workspace.Checkouts{}
			for _, path := range named {
				target := disk.Resolve(path)
				if target != path {
					followed = append(followed, target)
				}
				if twin := checkouts.Of(filepath.Dir(target)).Twin(target); twin != "" {
					followed = append(followed, twin)
				}
			}
			return followed
		})
		call.Paths = append(call.Paths, followed...)
	}
	return call
}
