package core

import (
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// A Reversal is what Undo did about one step, or would do.
type Reversal struct {
	Step       string    // for store.UndoOptions
	Made       time.Time // zero if that was not recorded
	Done, Left []Effect  // with nothing Done, the step is refused, and stays the newest

	lastChange time.Time // that went through rulesfs, an undo included
}

// An Effect is what an undo means for one rule, setting or project.
type Effect struct {
	Path    string
	Label   *message.Message // its name, and whose it is
	Outcome error            // what becomes of it, or why it is left as it is

	rule string // its scope's MountPath and its name, joined
}

// Undo takes back the newest step that is not undone yet, whichever process made it.
func (rs *Rules) Undo(options store.UndoOptions) (Reversal, error) {
	// A read waits for a save or a removal that is just ending, so that it counts as the last change.
	_, _ = rs.ReadMounted(mounts.Rendered)
	var undone store.Undone
	err := rs.change(func(*store.Step) (err error) {
		undone, err = rs.writer.Undo(options)
		return err
	})
	if err == nil && undone.Step == "" {
		err = message.NothingToUndo
	}
	reversal := Reversal{Step: undone.Step, Made: undone.Made, lastChange: undone.LastChange}
	for _, r := range undone.Files {
		switch w, isMoves := rs.workspaces.OfMovesFile(r.Path); {
		case r.Err != nil:
			left := rs.effectOf(r)
			left.Outcome = r.Err
			reversal.Left = append(reversal.Left, left)
		case isMoves:
			reversal.Done = append(reversal.Done, effectsOnMoves(disk.Display(w.Root), r, undone.Files)...)
		default:
			reversal.Done = append(reversal.Done, rs.effectOf(r))
		}
	}
	// A project's first trust takes two files.
	reversal.Done = slices.CompactFunc(reversal.Done, func(a, b Effect) bool {
		return a.rule == "" && b.rule == "" && a.Path == b.Path
	})
	return reversal, err
}

// Overlooked names the target's rules that were edited after a Reversal's step, but not through rulesfs, or is nil.
// The user may take that for the last change.
func (rs *Rules) Overlooked(target Target, reversal Reversal) *message.Message {
	concerned := map[string]bool{}
	for _, effect := range slices.Concat(reversal.Done, reversal.Left) {
		concerned[effect.rule] = true
	}
	var names []string
	_, all, _ := rs.namedRules(target)
	for _, r := range all {
		if concerned[path.Join(r.Scope.MountPath(), r.Name)] {
			continue
		}
		if info, err := r.Stat(); err == nil && info.ModTime.After(reversal.lastChange) {
			names = append(names, disk.Display(r.Name))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return message.UndoOverlooks.With(message.Names(names))
}

// effectOf says what the reverting of a file means to the user.
func (rs *Rules) effectOf(r store.Reverted) Effect {
	ifPresent := func(present, absent error) error {
		if r.Now != nil {
			return present
		}
		return absent
	}
	name := string(rule.NameOf(r.File))
	effect := Effect{r.Path, plainLabel(name), outcomeForRule(r), name}
	switch {
	case r.File == workspace.TrustFile || r.File == workspace.UndecidedFile:
		p, _ := rs.projects.Named(path.Base(r.Scope))
		outcome := ifPresent(message.UndoneTrusted, message.UndoneUntrusted)
		if r.Was != nil && r.Now != nil {
			outcome = message.UndoneApproval
		}
		return Effect{p.Root, plainLabel(p.Root), outcome, ""}
	case r.Scope == workspace.OwnersFolder:
		return Effect{message.Orphans.Error(), message.Orphans.With(), message.UndoneAdoption, ""}
	case r.Scope != disk.GlobalScope:
		effect.Label, effect.rule = rs.labelIn(r.Scope, name), path.Join(r.Scope, name)
	case r.File == settings.PausedFile:
		effect.Label, effect.Outcome = message.AllRules.With(), ifPresent(message.UndonePaused, message.UndoneResumed)
	case r.File != settings.IgnoreFile && path.Dir(r.File) == settings.Dir:
		effect.Label, effect.Outcome = plainLabel(path.Base(r.File)), message.UndoneUnset
		if r.Now != nil {
			effect.Outcome = message.UndoneSetting.With(disk.Display(strings.TrimSpace(r.Now.Data)))
		}
	}
	return effect
}

func plainLabel(name string) *message.Message { return message.Worded(disk.Display(name), "") }

// labelIn names a rule of the project, workspace or session that has a key.
func (rs *Rules) labelIn(key, name string) *message.Message {
	kind, id, _ := strings.Cut(key, "s/")
	if w, found := rs.workspaces.Named(id); kind == rule.Workspace.String() && found {
		return message.InScopeAt.With(disk.Display(name), message.Term(kind), disk.Display(w.Root))
	}
	if p, found := rs.projects.Named(id); kind == rule.Project.String() && found {
		return message.InScopeAt.With(disk.Display(name), message.Term(kind), disk.Display(p.Root))
	}
	return message.InScope.With(disk.Display(name), message.Term(kind))
}

func outcomeForRule(r store.Reverted) error {
	switch {
	case r.Renamed+rule.DisabledSuffix == r.File:
		return message.UndoneEnabled
	case r.Renamed == r.File+rule.DisabledSuffix:
		return message.UndoneDisabled
	case r.Renamed != "":
		return message.UndoneRenamed.With(disk.Display(string(rule.NameOf(r.Renamed))))
	case r.Now == nil:
		return message.UndoneRemoved
	case r.Was == nil:
		return message.UndoneRestored
	}
	was, now := TierOf(r.Was.Data), TierOf(r.Now.Data)
	switch {
	case was == now:
		return message.UndoneText
	case r.OnlyTier() || Untiered(r.Was.Data) == Untiered(r.Now.Data):
		return message.UndoneMoved.With(now, was)
	}
	return message.Clauses.With(message.UndoneText, message.UndoneMoved.With(now, was))
}

// effectsOnMoves names each rule that the workspace at root has in another tier again.
// A move that only follows a rename in the same step is none.
func effectsOnMoves(root string, r store.Reverted, step []store.Reverted) (effects []Effect) {
	was, _ := workspace.ParseMoves(r.Was)
	now, _ := workspace.ParseMoves(r.Now)
	outcomes := map[string]error{}
	for scope, moves := range was {
		for name := range moves {
			if _, stays := now[scope][name]; !stays {
				outcomes[string(name)] = message.UndoneMovedHome.With(root)
			}
		}
	}
	for scope, moves := range now {
		for name, move := range moves {
			if earlier, moved := was[scope][name]; !moved || earlier != move {
				outcomes[string(name)] = message.UndoneMovedThere.With(message.Term(move.Tier.String()), root)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(outcomes)) {
		covers := func(file string) bool { return disk.Within(string(rule.NameOf(file)), name) }
		renames := func(r store.Reverted) bool { return r.Renamed != "" && (covers(r.File) || covers(r.Renamed)) }
		if !slices.ContainsFunc(step, renames) {
			effects = append(effects, Effect{Path: name, Label: plainLabel(name), Outcome: outcomes[name]})
		}
	}
	return effects
}
