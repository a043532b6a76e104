package paths

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core"
)

// Write replaces a file that is not a rule, in one step. It writes through a symlink and keeps the mode.
func Write(path, text string) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	return WriteAs(path, text, mode)
}

// WriteAs is Write with a given mode.
func WriteAs(path, text string, mode fs.FileMode) error {
	target := core.ResolvePath(path)
	err := os.MkdirAll(filepath.Dir(target), 0o755)
	if err == nil {
		var dir *os.Root
		if dir, err = os.OpenRoot(filepath.Dir(target)); err == nil {
			defer dir.Close()
			err = core.ReplaceFile(dir, filepath.Base(target), text, mode)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", core.DisplayPath(path), err)
	}
	return nil
}

// CheckNotARule refuses to let the prompt take the place of a file that a rule links to, since the rule would go with it.
func CheckNotARule(store *core.Store, path string) error {
	place := func(path string) string {
		return filepath.Join(core.ResolvePath(filepath.Dir(path)), filepath.Base(path))
	}
	entries, _ := os.ReadDir(store.Dir())
	for _, entry := range entries {
		link := filepath.Join(store.Dir(), entry.Name())
		if entry.Type()&fs.ModeSymlink == 0 {
			continue
		}
		if target, _ := os.Readlink(link); place(target) == place(path) || core.ResolvePath(link) == place(path) {
			return fmt.Errorf("the rule %s is a link to %s, and would be lost; remove that link first", core.DisplayPath(link), core.DisplayPath(path))
		}
	}
	return nil
}
