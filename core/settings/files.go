package settings

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/disk"
)

// PausedFile makes every prompt empty while it is in the rules directory.
const PausedFile = "PAUSED"

// File returns where a setting is stored, inside the rules directory.
func File(name string) string { return Dir + "/" + name }

// IsFile reports whether a file of the rules directory holds a setting, or pauses the rules.
func IsFile(file string) bool {
	name, inDir := strings.CutPrefix(file, Dir+"/")
	return inDir && slices.Contains(Names(), name) || file == PausedFile
}

// InForce is all the settings at one moment. It is immutable.
type InForce struct {
	Values   Values
	Stored   map[string]time.Time // when, for those that are stored
	Paused   bool
	Problems []Problem
}

// From returns the settings in force, given a way to get each file, or nil.
func From(file func(string) *disk.File) *InForce {
	s := &InForce{Stored: map[string]time.Time{}, Paused: file(PausedFile) != nil}
	texts := map[string]string{}
	var unreadable []Problem
	for _, name := range Names() {
		switch f := file(File(name)); {
		case f == nil:
		case f.Err != nil:
			unreadable = append(unreadable, Problem{File(name), f.Err})
		default:
			texts[name], s.Stored[name] = f.Data, f.ModTime
		}
	}
	s.Values, s.Problems = Resolve(texts, os.Getenv)
	s.Problems = append(s.Problems, unreadable...)
	return s
}

// Read returns the settings of a rules directory, and reads none of its rules.
func Read(rulesDir string, guard disk.Guard) *InForce {
	dir := filepath.Join(rulesDir, Dir)
	_, err := os.Lstat(dir)
	usable := err == nil && guard(disk.Resolve(dir)) == nil
	return From(func(file string) *disk.File {
		if file != PausedFile && !usable {
			return nil
		}
		f := disk.Read(filepath.Join(rulesDir, file), guard)
		if f != nil && f.Link == "" && errors.Is(f.Err, disk.ErrFolder) {
			return nil
		}
		return f
	})
}
