package core

import (
	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/prompt"
)

// DisplayPath shows a path or a name on one line, with the home directory as ~ and no control characters.
func DisplayPath(path string) string { return prompt.Inline(disk.Display(path)) }

// ResolvePath follows the symlinks in as much of an absolute path as exists.
func ResolvePath(path string) string { return disk.Resolve(path) }

// Within reports whether path is dir or lies beneath it, going by the names alone.
func Within(dir, path string) bool { return disk.Within(dir, path) }
