package core

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/project"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/settings"
	"rulesfs/core/internal/state"
	"rulesfs/core/internal/store"
	"rulesfs/core/internal/workspace"
	"rulesfs/core/message"
)

// A Step groups the changes that one Undo reverts. The zero Step is ready for use.
// Changing a file for the second time begins the next step by itself.
type Step struct{ step store.Step }

// UndoOptions narrow what Undo does.
type UndoOptions = store.UndoOptions

// A Reversal is what Undo did about one step, or would do.
type Reversal struct {
	Step       string    // for UndoOptions; "" if no step is left
	Made       time.Time // zero if that was not recorded
	LastChange time.Time // that went through rulesfs, an undo included
	Done, Left []Undone  // with nothing Done, the step is refused, and stays the newest
}

// An Undone is one rule, setting or project in a Reversal.
type Undone struct {
	Path, Name string
	Outcome    error // what becomes of it, or why it is left as it is
}

// Undo reverts the newest step that is not undone yet, whichever process made it.
func (s *Store) Undo(options UndoOptions) (Reversal, error) {
	undone, err := s.writer.Undo(options)
	reversal := Reversal{Step: undone.Step, Made: undone.Made, LastChange: undone.LastChange}
	for _, r := range undone.Files {
		if r.Err != nil {
			reversal.Left = append(reversal.Left, Undone{r.Path, string(rule.NameOf(r.File)), r.Err})
		} else {
			reversal.Done = append(reversal.Done, s.describe(r)...)
		}
	}
	return reversal, err
}

// describe says what the reverting of a file means to the user.
func (s *Store) describe(r store.Reverted) []Undone {
	if w, isOrder := s.workspaces.OfMovesFile(r.Path); isOrder {
		return describeMoves(w, r)
	}
	undone := Undone{r.Path, string(rule.NameOf(r.File)), ruleOutcome(r)}
	switch isGlobal := r.Scope == state.GlobalScope; {
	case r.Path == filepath.Join(disk.Resolve(s.state.Path(r.Scope)), project.TrustFile):
		p, _ := s.projects.Named(path.Base(r.Scope))
		undone = Undone{p.Root, p.Root, either(r.Now != nil, message.UndoneTrusted, message.UndoneUntrusted)}
	case isGlobal && r.File == settings.PausedFile:
		undone.Outcome = either(r.Now != nil, message.UndonePaused, message.UndoneResumed)
	case isGlobal && r.File != settings.IgnoreFile && path.Dir(r.File) == settings.Dir:
		if undone.Name, undone.Outcome = path.Base(r.File), message.UndoneUnset; r.Now != nil {
			undone.Outcome = message.UndoneSetting.With(DisplayPath(strings.TrimSpace(r.Now.Data)))
		}
	}
	return []Undone{undone}
}

func ruleOutcome(r store.Reverted) error {
	switch {
	case r.Renamed != "" && rule.NameOf(r.Renamed) == rule.NameOf(r.File):
		return either(len(r.Renamed) < len(r.File), message.UndoneEnabled, message.UndoneDisabled)
	case r.Renamed != "":
		return message.UndoneRenamed.With(DisplayPath(r.Renamed))
	case r.Now == nil:
		return message.UndoneRemoved
	case r.Was == nil:
		return message.UndoneRestored
	}
	was, now := rule.Parse(r.File, r.Was.Data).Tier, rule.Parse(r.File, r.Now.Data).Tier
	switch {
	case was == now:
		return message.UndoneText
	case SameButForTier(r.Was.Data, r.Now.Data):
		return message.UndoneMoved.With(now, was)
	}
	return message.Clauses.With(message.UndoneText, message.UndoneMoved.With(now, was))
}

// describeMoves names each rule that a workspace has in another tier again.
func describeMoves(w workspace.Workspace, r store.Reverted) (all []Undone) {
	was, _ := workspace.ParseMoves(r.Was)
	now, _ := workspace.ParseMoves(r.Now)
	outcomes := map[string]error{}
	for scope, moves := range was {
		for name := range moves {
			if _, stays := now[scope][name]; !stays {
				outcomes[string(name)] = message.UndoneMovedHome.With(DisplayPath(w.Root))
			}
		}
	}
	for scope, moves := range now {
		for name, move := range moves {
			if earlier, moved := was[scope][name]; !moved || earlier != move {
				outcomes[string(name)] = message.UndoneMovedThere.With(move.Shelf, DisplayPath(w.Root))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(outcomes)) {
		all = append(all, Undone{name, name, outcomes[name]})
	}
	return all
}

func either(first bool, a, b message.Kind) error {
	if first {
		return a
	}
	return b
}
