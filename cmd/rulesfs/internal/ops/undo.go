package ops

import (
	"errors"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/core"
	"rulesfs/core/message"
)

// ErrNothingToUndo is the result of Undo when every change has been taken back.
var ErrNothingToUndo = message.NothingToUndo

// Undo takes back the last change. It returns the files that it put back, and an error for each that it left.
// It refuses a change to one of the spared settings.
func (r *Rules) Undo(spared ...string) (undone []core.Undone, err error) {
	err = r.change(func(*core.Step) error {
		// A read waits for a save or a removal that is just ending, so that it counts as the last change.
		_, _ = mountpoint.Read(r.store, mountpoint.Rendered)
		files, err := r.store.UndoSparing(spared...)
		if err == nil && len(files) == 0 {
			return ErrNothingToUndo
		}
		for _, file := range files {
			if file.Err != nil {
				err = errors.Join(err, message.About.With(core.DisplayPath(file.Path), file.Err))
			} else {
				undone = append(undone, file)
			}
		}
		return err
	})
	return undone, err
}
