package paths

import (
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core"
	"rulesfs/core/message"
)

// Write replaces a file that is not a rule, in one step. It writes through a symlink and keeps the mode.
func Write(path, text string) error {
	return WriteWith(path, func(dir *os.Root, name string, mode fs.FileMode) error {
		return core.ReplaceFile(dir, name, text, mode)
	})
}

// WriteWith finds the real file, its directory and its mode, for replace to do the rest.
func WriteWith(path string, replace func(dir *os.Root, name string, mode fs.FileMode) error) error {
	target, mode := core.ResolvePath(path), fs.FileMode(0o644)
	if info, err := os.Stat(target); err == nil {
		mode = info.Mode().Perm()
	}
	err := os.MkdirAll(filepath.Dir(target), 0o755)
	if err == nil {
		var dir *os.Root
		if dir, err = os.OpenRoot(filepath.Dir(target)); err == nil {
			defer dir.Close()
			err = replace(dir, filepath.Base(target), mode)
		}
	}
	if err != nil {
		return message.CannotWrite.With(core.DisplayPath(path), err)
	}
	return nil
}
