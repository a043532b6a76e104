package core

import (
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// A Reversal is what Undo did about one step, or would do.
type Reversal struct {
	Step       string    // for UndoOptions; "" if no step is left
	Made       time.Time // zero if that was not recorded
	LastChange time.Time // that went through rulesfs, an undo included
	Done, Left []Undone  // with nothing Done, the step is refused, and stays the newest
}

// An Undone is one rule, setting or project in a Reversal.
type Undone struct {
	Path    string
	Rule    string           // its scope's MountPath and its name, joined
	Label   *message.Message // its name, and whose it is
	Outcome error            // what becomes of it, or why it is left as it is
}

// undo reverts the newest step that is not undone yet, whichever process made it.
func (rs *Rules) undo(options store.UndoOptions) (Reversal, error) {
	undone, err := rs.writer.Undo(options)
	reversal := Reversal{Step: undone.Step, Made: undone.Made, LastChange: undone.LastChange}
	for _, r := range undone.Files {
		switch w, isOrder := rs.workspaces.OfMovesFile(r.Path); {
		case r.Err != nil:
			left := rs.describe(r)
			left.Outcome = r.Err
			reversal.Left = append(reversal.Left, left)
		case isOrder:
			reversal.Done = append(reversal.Done, describeMoves(w, r, undone.Files)...)
		default:
			reversal.Done = append(reversal.Done, rs.describe(r))
		}
	}
	// A project's first trust takes two files.
	reversal.Done = slices.CompactFunc(reversal.Done, func(a, b Undone) bool { return a.Rule == "" && b.Rule == "" && a.Path == b.Path })
	return reversal, err
}

// describe says what the reverting of a file means to the user.
func (rs *Rules) describe(r store.Reverted) Undone {
	name, isGlobal := string(rule.NameOf(r.File)), r.Scope == disk.GlobalScope
	undone := Undone{r.Path, path.Join(r.Scope, name), rs.labelIn(r.Scope, name), ruleOutcome(r)}
	if isGlobal {
		undone.Rule = name
	}
	switch {
	case r.File == workspace.TrustFile || r.File == workspace.UndecidedFile:
		p, _ := rs.projects.Named(path.Base(r.Scope))
		undone = Undone{Path: p.Root, Label: message.Worded(disk.Display(p.Root), ""), Outcome: either(r.Now != nil, message.UndoneTrusted, message.UndoneUntrusted)}
	case isGlobal && r.File == settings.PausedFile:
		undone.Label, undone.Outcome = message.AllRules.With(), either(r.Now != nil, message.UndonePaused, message.UndoneResumed)
	case isGlobal && r.File != settings.IgnoreFile && path.Dir(r.File) == settings.Dir:
		if undone.Label, undone.Outcome = rs.labelIn(r.Scope, path.Base(r.File)), message.UndoneUnset; r.Now != nil {
			undone.Outcome = message.UndoneSetting.With(disk.Display(strings.TrimSpace(r.Now.Data)))
		}
	}
	return undone
}

// labelIn names something of the scope that has a key.
func (rs *Rules) labelIn(key, name string) *message.Message {
	kind, id, _ := strings.Cut(key, "s/")
	if w, found := rs.workspaces.Named(id); kind == rule.Workspace.String() && found {
		return message.InScopeAt.With(disk.Display(name), message.Term(kind), disk.Display(w.Root))
	}
	if p, found := rs.projects.Named(id); kind == rule.Project.String() && found {
		return message.InScopeAt.With(disk.Display(name), message.Term(kind), disk.Display(p.Root))
	}
	if key == disk.GlobalScope {
		return message.Worded(disk.Display(name), "")
	}
	return message.InScope.With(disk.Display(name), message.Term(kind))
}

func ruleOutcome(r store.Reverted) error {
	switch {
	case r.Renamed != "" && rule.NameOf(r.Renamed) == rule.NameOf(r.File):
		return either(len(r.Renamed) < len(r.File), message.UndoneEnabled, message.UndoneDisabled)
	case r.Renamed != "":
		return message.UndoneRenamed.With(disk.Display(string(rule.NameOf(r.Renamed))))
	case r.Now == nil:
		return message.UndoneRemoved
	case r.Was == nil:
		return message.UndoneRestored
	}
	was, now := rule.Parse(r.File, r.Was.Data).Tier, rule.Parse(r.File, r.Now.Data).Tier
	switch {
	case was == now:
		return message.UndoneText
	case Untiered(r.Was.Data) == Untiered(r.Now.Data):
		return message.UndoneMoved.With(now, was)
	}
	return message.Clauses.With(message.UndoneText, message.UndoneMoved.With(now, was))
}

// describeMoves names each rule that a workspace has in another tier again. A move that only follows a rename in the step is none.
func describeMoves(w workspace.Workspace, r store.Reverted, step []store.Reverted) (all []Undone) {
	was, _ := workspace.ParseMoves(r.Was)
	now, _ := workspace.ParseMoves(r.Now)
	outcomes := map[string]error{}
	for scope, moves := range was {
		for name := range moves {
			if _, stays := now[scope][name]; !stays {
				outcomes[string(name)] = message.UndoneMovedHome.With(disk.Display(w.Root))
			}
		}
	}
	for scope, moves := range now {
		for name, move := range moves {
			if earlier, moved := was[scope][name]; !moved || earlier != move {
				outcomes[string(name)] = message.UndoneMovedThere.With(message.Term(move.Tier.String()), disk.Display(w.Root))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(outcomes)) {
		isRenamed := func(other store.Reverted) bool {
			return other.Renamed != "" && (disk.Within(string(rule.NameOf(other.File)), name) || disk.Within(string(rule.NameOf(other.Renamed)), name))
		}
		if !slices.ContainsFunc(step, isRenamed) {
			all = append(all, Undone{Path: name, Label: message.Worded(disk.Display(name), ""), Outcome: outcomes[name]})
		}
	}
	return all
}

func either(first bool, a, b message.Kind) error {
	if first {
		return a
	}
	return b
}
