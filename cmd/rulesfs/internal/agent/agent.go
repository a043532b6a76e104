// Package agent connects the agents that read one global file, by making that file a link to rendered.md.
//
// What was there is renamed, never copied, so a symlink stays a symlink and a file keeps its bytes and mode.
package agent

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"rulesfs/cmd/rulesfs/internal/mountpoint"
	"rulesfs/cmd/rulesfs/internal/paths"
	"rulesfs/core"
)

// ErrNotConnected is the result of disconnecting twice.
var ErrNotConnected = errors.New("not connected")

// An Agent is a program that reads its user's rules from one file.
type Agent struct {
	Name string

	variable, home, file string // the file is under the directory that variable names, or else under home
	override             string // a file beside it that wins
	hooks                string // a file beside it that can name a hook
}

// All lists the agents.
var All = []Agent{
	{Name: "claude", variable: "CLAUDE_CONFIG_DIR", home: "~/.claude", file: "CLAUDE.md", hooks: "settings.json"},
	{Name: "codex", variable: "CODEX_HOME", home: "~/.codex", file: "AGENTS.md", override: "AGENTS.override.md"},
	{Name: "gemini", variable: "GEMINI_CLI_HOME", home: "~", file: ".gemini/GEMINI.md"},
	{Name: "opencode", variable: "XDG_CONFIG_HOME", home: "~/.config", file: "opencode/AGENTS.md"},
}

// A Link is the path of an agent's global file.
type Link struct {
	Agent
	Path string

	store *core.Store
}

// Locate finds an agent's global file, which need not exist.
func Locate(store *core.Store, name string) (Link, error) {
	for _, a := range All {
		if a.Name == name {
			dir, err := paths.FromEnv(a.variable, a.home)
			return Link{a, filepath.Join(dir, a.file), store}, err
		}
	}
	return Link{}, fmt.Errorf("there is no agent %q", name)
}

// HoldsText reports whether the agent reads something of the user's own there.
func (l Link) HoldsText() bool {
	if _, connected := Target(l.store, l.Path); connected {
		return false
	}
	_, err := os.Stat(l.Path)
	return !errors.Is(err, fs.ErrNotExist)
}

// Target returns the rendered file that path links straight to, if it does.
func Target(store *core.Store, path string) (string, bool) {
	hops := mountpoint.Hops(path)
	if len(hops) < 2 {
		return "", false
	}
	return hops[1], IsRendered(store, hops[1])
}

// IsRendered tells a prompt in a mountpoint from a file of the user's that happens to have such a name.
func IsRendered(store *core.Store, path string) bool {
	if name := filepath.Base(path); !strings.HasPrefix(name, "rendered.") || !strings.HasSuffix(name, ".md") {
		return false
	}
	return filepath.Dir(path) == store.Mountpoint() || mountpoint.Inside(path) || !exists(path) || mountpoint.IsCopy(path)
}

// Connect makes the file a link to rendered. It returns where the file that was there is now, or "".
func (l Link) Connect(rendered string) (backup string, err error) {
	if err := os.MkdirAll(filepath.Dir(l.Path), 0o755); err != nil {
		return "", err
	}
	switch target, connected := Target(l.store, l.Path); {
	case connected && target == rendered:
		return "", nil
	case connected:
		err = os.Remove(l.Path)
	case exists(l.Path):
		earlier := len(l.Backups())
		if backup = l.backup(earlier); earlier > 0 && mountpoint.HoldsPrompt(l.Path) {
			backup = fmt.Sprintf("%s.edited-%d", l.Path, time.Now().UnixNano()) // an editor replaced the link; not one to restore
		}
		err = os.Rename(l.Path, backup)
	}
	if err != nil {
		return "", err
	}
	if err = os.Symlink(rendered, l.Path); err != nil && backup != "" {
		return "", errors.Join(err, os.Rename(backup, l.Path))
	}
	return backup, err
}

// Disconnect removes the link, and puts back what the last Connect found. It reports whether there was such a file.
func (l Link) Disconnect() (restored bool, err error) {
	backups := l.Backups()
	switch _, connected := Target(l.store, l.Path); {
	case !connected && exists(l.Path) && len(backups) > 0:
		return false, fmt.Errorf("%s is no longer a link to the rules, so it stays as it is; the file from before is %s",
			core.DisplayPath(l.Path), core.DisplayPath(backups[len(backups)-1]))
	case len(backups) > 0:
		return true, os.Rename(backups[len(backups)-1], l.Path)
	case connected:
		return false, os.Remove(l.Path)
	}
	return false, ErrNotConnected
}

// Backups lists the files that Connect set aside, oldest first.
func (l Link) Backups() []string {
	var found []string
	for exists(l.backup(len(found))) {
		found = append(found, l.backup(len(found)))
	}
	return found
}

func (l Link) backup(index int) string {
	if index == 0 {
		return l.Path + ".before-rulesfs"
	}
	return l.Path + ".before-rulesfs." + strconv.Itoa(index+1)
}

// Override returns a file that the agent reads in place of the link, or "".
func (l Link) Override() string {
	path := filepath.Join(filepath.Dir(l.Path), l.override)
	if text, _ := os.ReadFile(path); l.override == "" || strings.TrimSpace(string(text)) == "" {
		return ""
	}
	return path
}

// HasHook reports whether the agent's settings run `rulesfs hook`.
func (l Link) HasHook() bool {
	text, _ := os.ReadFile(filepath.Join(filepath.Dir(l.Path), l.hooks))
	for line := range strings.Lines(string(text)) {
		if _, rest, _ := strings.Cut(line, "rulesfs"); strings.Contains(rest, " hook") {
			return true
		}
	}
	return false
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
