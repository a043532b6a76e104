package disk

import (
	"os"
	"path/filepath"
)

// Display shows a path with the home directory as ~.
func Display(path string) string {
	home, err := os.UserHomeDir()
	if err != nil || home == filepath.Dir(home) || !Within(home, path) {
		return path
	}
	inside, _ := filepath.Rel(home, path)
	return filepath.Join("~", inside)
}

// Within reports whether path is dir or lies beneath it, going by the names alone.
func Within(dir, path string) bool {
	inside, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(inside)
}

// Resolve follows the symlinks in as much of an absolute path as exists.
func Resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(Resolve(parent), filepath.Base(path))
	}
	return path
}
