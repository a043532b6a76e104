package core

import (
	"path"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/store"
)

// Undo takes back the last change.
func (rs *Rules) Undo(options store.UndoOptions) (reversal Reversal, err error) {
	err = rs.change(func(*store.Step) (err error) {
		// A read waits for a save or a removal that is just ending, so that it counts as the last change.
		_, _ = ReadMounted(rs, mounts.Rendered)
		if reversal, err = rs.undo(options); err == nil && reversal.Step == "" {
			return message.NothingToUndo
		}
		return err
	})
	return reversal, err
}

// Overlooked names the target's rules that were edited after a Reversal's step, but not through rulesfs, or is nil.
// The user may take that for the last change.
func (rs *Rules) Overlooked(target Target, reversal Reversal) *message.Message {
	_, entries, _ := rs.entries(target)
	concerned := map[string]bool{}
	for _, u := range slices.Concat(reversal.Done, reversal.Left) {
		concerned[u.Rule] = true
	}
	var names []string
	for _, e := range entries {
		if info, err := e.Stat(); err == nil && info.ModTime.After(reversal.LastChange) && !concerned[path.Join(e.Scope.MountPath(), e.Name)] {
			names = append(names, disk.Display(e.Name))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return message.UndoOverlooks.With(message.Names(names))
}
