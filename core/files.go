package core

import (
	"io/fs"
	"os"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/prompt"
)

// DisplayPath shows a path or a name on one line, with the home directory as ~ and no control characters.
func DisplayPath(path string) string { return prompt.Inline(disk.Display(path)) }

// ResolvePath follows the symlinks in as much of an absolute path as exists.
func ResolvePath(path string) string { return disk.Resolve(path) }

// Within reports whether path is dir or lies beneath it, going by the names alone.
func Within(dir, path string) bool { return disk.Within(dir, path) }

// ReplaceFile writes a file so that neither a reader nor a crash can meet half of it.
// It leaves a file that has this text already untouched.
func ReplaceFile(dir *os.Root, name, text string, mode fs.FileMode) error {
	if old, err := dir.ReadFile(name); err == nil && string(old) == text {
		return nil
	}
	return disk.ReplaceIn(dir, name, text, disk.Attr{Mode: mode})
}

// IsTempName reports whether name is one that ReplaceFile uses, and that a crash may leave behind.
func IsTempName(name string) bool { return disk.IsTemp(name) }
