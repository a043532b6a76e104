package dsh

import (
	"os"
	"slices"
)

// Resides reports whether DSH's home holds more than the rules directory, which is there by default.
func (Agent) Resides() bool {
	home, _ := FindHome()
	entries, _ := os.ReadDir(string(home))
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() != "rules" })
}
