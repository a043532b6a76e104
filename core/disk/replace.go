package disk

import (
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core/message"
)

// WriteFile replaces a file that is not a rule, in one step. It writes through a symlink and keeps the mode.
func WriteFile(path, text string) error {
	return WriteFileWith(path, func(dir *os.Root, name string, mode fs.FileMode) error {
		return ReplaceFile(dir, name, text, mode)
	})
}

// WriteFileWith finds the real file, its directory and its mode, for replace to do the rest.
func WriteFileWith(path string, replace func(dir *os.Root, name string, mode fs.FileMode) error) error {
	target, mode := Resolve(path), fs.FileMode(0o644)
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
		return message.CannotWrite.With(Display(path), err)
	}
	return nil
}

// ReplaceFile writes a file in one step, unless it has this text already.
func ReplaceFile(dir *os.Root, name, text string, mode fs.FileMode) error {
	if old, err := dir.ReadFile(name); err == nil && string(old) == text {
		return nil
	}
	return ReplaceIn(dir, name, text, Attr{Mode: mode})
}
