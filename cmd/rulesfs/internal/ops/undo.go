package ops

import (
	"path"
	"slices"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/core"
	"rulesfs/core/message"
)

// Undo takes back the last change.
func (r *Rules) Undo(options core.UndoOptions) (reversal core.Reversal, err error) {
	err = r.change(func(*core.Step) (err error) {
		// A read waits for a save or a removal that is just ending, so that it counts as the last change.
		_, _ = mountpoint.Read(r.store, mountpoint.Rendered)
		if reversal, err = r.store.Undo(options); err == nil && reversal.Step == "" {
			return message.NothingToUndo
		}
		return err
	})
	return reversal, err
}

// Overlooked names the target's rules that were edited after a Reversal's step, but not through rulesfs, or is nil.
// The user may take that for the last change.
func (r *Rules) Overlooked(target Target, reversal core.Reversal) *message.Message {
	_, entries, _ := r.entries(target)
	concerned := map[string]bool{}
	for _, u := range slices.Concat(reversal.Done, reversal.Left) {
		concerned[u.Rule] = true
	}
	var names []string
	for _, e := range entries {
		if info, err := e.Stat(); err == nil && info.ModTime.After(reversal.LastChange) && !concerned[path.Join(e.Scope.MountPath(), e.Name)] {
			names = append(names, core.DisplayPath(e.Name))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return message.UndoOverlooks.With(message.Names(names))
}
