package agent

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core"
	"rulesfs/core/disk"
)

// Hooks are what makes an agent call rulesfs.
type Hooks interface {
	Install(Site) error
	// Refresh fails with agent.ErrNotConnected unless there are hooks that run the Program.
	Refresh(Site) error
	Inspect(Site) Condition
	// Remove reports whether there were any.
	Remove(dir string) (bool, error)
}

// A Site is where hooks go, and what they are to run.
type Site struct {
	Dir     string // the agent's own
	Program Program
	Rules   *core.Rules
}

// A Condition says how installed hooks compare with those that Install would write.
type Condition int

// The conditions.
const (
	Absent   Condition = iota
	Broken             // they do not run the Program
	Outdated           // they do, but not all is the same
	Current
)

// DropIn are Hooks in files of our own, which the agent finds by itself.
type DropIn struct {
	Names []string            // beneath the agent's directory, with slashes; the first runs the Program
	Texts func(Site) []string // one for each name
}

// Install writes the files.
func (d DropIn) Install(site Site) error {
	for i, text := range d.Texts(site) {
		if err := disk.WriteFile(filepath.Join(site.Dir, d.Names[i]), text); err != nil {
			return err
		}
	}
	return nil
}

// Refresh writes the files, unless they are current.
func (d DropIn) Refresh(site Site) error {
	if data, err := os.ReadFile(filepath.Join(site.Dir, d.Names[0])); err != nil || !site.Program.In(string(data)) {
		return ErrNotConnected
	}
	if d.Inspect(site) == Current {
		return nil
	}
	return d.Install(site)
}

// Inspect compares the files.
func (d DropIn) Inspect(site Site) Condition {
	found := map[Condition]bool{}
	for i, want := range d.Texts(site) {
		data, err := os.ReadFile(filepath.Join(site.Dir, d.Names[i]))
		switch text := string(data); {
		case errors.Is(err, fs.ErrNotExist):
			found[Absent] = true
		case text == want:
			found[Current] = true
		case err != nil || json.Valid([]byte(want)) && !json.Valid(data) || i == 0 && !site.Program.In(text):
			found[Broken] = true
		default:
			found[Outdated] = true
		}
	}
	worst := slices.Min(slices.Collect(maps.Keys(found)))
	if worst == Absent && len(found) > 1 {
		return Broken
	}
	return worst
}

// Remove removes the files, and the folders that are then empty.
func (d DropIn) Remove(dir string) (found bool, err error) {
	for _, name := range d.Names {
		switch err := os.Remove(filepath.Join(dir, name)); {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			return found, err
		}
		found = true
		for folder := filepath.Dir(name); folder != "." && removeIfEmpty(filepath.Join(dir, folder)); {
			folder = filepath.Dir(folder)
		}
	}
	return found, nil
}

// removeIfEmpty spares a link to a folder, which os.Remove would not.
func removeIfEmpty(folder string) bool {
	info, err := os.Lstat(folder)
	return err == nil && info.IsDir() && os.Remove(folder) == nil
}

// JSON returns a value of ours as a file that people can review.
func JSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // strings and numbers always encode
	return text.String()
}

// A HookGroup is one item of an event's list in hooks.json, which Claude Code, Codex and Gemini CLI lay out alike.
type HookGroup struct {
	Hooks []Hook `json:"hooks"`
}

// A Hook is one command in a HookGroup.
type Hook struct {
	Name         string `json:"name,omitempty"` // Gemini CLI's alone
	Type         string `json:"type"`
	Command      string `json:"command"`
	Timeout      int    `json:"timeout"`
	ContextLimit *int   `json:"additionalContextLimit,omitempty"` // Codex's alone
}

// HooksFile returns a hooks.json that has one group for each event.
func HooksFile(events map[string][]Hook) string {
	groups := map[string][]HookGroup{}
	for event, hooks := range events {
		groups[event] = []HookGroup{{hooks}}
	}
	return JSON(map[string]any{"hooks": groups})
}
