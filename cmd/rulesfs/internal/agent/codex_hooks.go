package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"rulesfs/core/disk"
)

const (
	hooksName  = "hooks.json"
	backupName = hooksName + ".before-rulesfs"
)

// events have one hook each. Their names in Codex's record of trust are beside them.
var events = []struct{ name, key string }{
	{"SessionStart", "session_start"}, {"SubagentStart", "subagent_start"}, {"UserPromptSubmit", "user_prompt_submit"},
	{"PreToolUse", "pre_tool_use"}, {"PostCompact", "post_compact"}, {"SessionEnd", "session_end"},
}

func hookFor(event, command string) Hook {
	hook := Hook{Type: "command", Command: command, Timeout: HookSeconds}
	switch event { // a field that an event has no use for, or a longer wait than it allows, draws a warning
	case "PostCompact":
	case "SessionEnd":
		hook.Timeout = 3
	default:
		hook.ContextLimit = new(0)
	}
	return hook
}

// A place is where a hook of ours stands among an event's. Trust goes by it, so no hook is ever moved.
type place struct {
	event        string
	group, index int
	hook         Hook
}

func (p place) groupPath() string { return fmt.Sprintf("hooks.%s.%d", p.event, p.group) }
func (p place) path() string      { return fmt.Sprintf("%s.hooks.%d", p.groupPath(), p.index) }

// extent returns the path of what goes with a hook. An emptied group stays if others follow it, so that they keep their trust.
func (p place) extent(text string) string {
	event := "hooks." + p.event
	switch groups := gjson.Get(text, event+".#").Int(); {
	case gjson.Get(text, p.groupPath()+".hooks.#").Int() > 1 || int64(p.group) < groups-1:
		return p.path()
	case groups > 1:
		return p.groupPath()
	}
	return event
}

func find(text, event string) (place, bool) {
	for i, group := range gjson.Get(text, "hooks."+event).Array() {
		for j, hook := range group.Get("hooks").Array() {
			p := place{event: event, group: i, index: j}
			if json.Unmarshal([]byte(hook.Raw), &p.hook) == nil && strings.Contains(p.hook.Command, " "+endpoint+" --rules ") {
				return p, true
			}
		}
	}
	return place{}, false
}

// withHooks returns the text of hooks.json with ours in it, and every other byte as it was.
// One of ours that differs is replaced only if mend is set.
func withHooks(text, command string, mend bool) (_ string, err error) {
	if strings.TrimSpace(text) == "" {
		all := map[string][]Hook{}
		for _, event := range events {
			all[event.name] = []Hook{hookFor(event.name, command)}
		}
		return HooksFile(all), nil
	}
	var shape struct{ Hooks map[string][]json.RawMessage }
	if err := json.Unmarshal([]byte(text), &shape); err != nil {
		return "", fmt.Errorf("it must be JSON in UTF-8, with no comment or byte order mark: %w", err)
	}
	for _, event := range events {
		hook := hookFor(event.name, command)
		switch p, found := find(text, event.name); {
		case found && (!mend || reflect.DeepEqual(p.hook, hook)):
		case found:
			text, err = sjson.Set(text, p.path(), hook)
		case shape.Hooks[event.name] == nil:
			text, err = sjson.Set(text, "hooks."+event.name, []HookGroup{{Hooks: []Hook{hook}}})
		default:
			text, err = sjson.Set(text, "hooks."+event.name+".-1", HookGroup{Hooks: []Hook{hook}})
		}
		if err != nil {
			return "", err
		}
	}
	return text, nil
}

func withoutHooks(text string) (_ string, err error) {
	for _, event := range events {
		for p, found := find(text, event.name); found; p, found = find(text, event.name) {
			before := text
			if text, err = sjson.Delete(text, p.extent(text)); err != nil || text == before {
				return "", errors.Join(err, errors.New("remove rulesfs's entries from it by hand"))
			}
		}
	}
	return text, nil
}

// sharedHooks are ours in the user's hooks.json.
type sharedHooks struct{}

func read(path string) (text string, exists bool, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	return string(data), err == nil, err
}

// installedCommand returns what our hooks in a text run, or "" if it has none.
func installedCommand(text string) string {
	for _, event := range events {
		if p, found := find(text, event.name); found {
			return p.hook.Command
		}
	}
	return ""
}

func (sharedHooks) Install(site Site) error {
	path, backup := filepath.Join(site.Dir, hooksName), filepath.Join(site.Dir, backupName)
	text, exists, err := read(path)
	if err != nil {
		return err
	}
	connected, err := withHooks(text, site.Program.Hook(endpoint), true)
	if err != nil {
		return fmt.Errorf("%s is left as it is: %w", disk.Display(path), err)
	}
	if installedCommand(text) == "" {
		if err = os.RemoveAll(backup); err == nil && exists {
			err = disk.WriteFileWith(backup, func(dir *os.Root, name string, _ fs.FileMode) error {
				return disk.ReplaceFile(dir, name, text, 0o600) // a command may hold a key
			})
		}
	}
	if err != nil {
		return err
	}
	return disk.WriteFile(path, connected)
}

// Refresh only adds the hooks of events that have none: Codex would not run a changed one until the user reviewed it.
func (sharedHooks) Refresh(site Site) error {
	path := filepath.Join(site.Dir, hooksName)
	text, _, _ := read(path)
	if !site.Program.In(JSON(installedCommand(text))) {
		return ErrNotConnected
	}
	refreshed, err := withHooks(text, site.Program.Hook(endpoint), false)
	if err != nil || refreshed == text {
		return err
	}
	return disk.WriteFile(path, refreshed)
}

func (sharedHooks) Inspect(site Site) Condition {
	text, _, _ := read(filepath.Join(site.Dir, hooksName))
	command := site.Program.Hook(endpoint)
	switch connected, err := withHooks(text, command, true); {
	case installedCommand(text) == "":
		return Absent
	case err != nil || installedCommand(text) != command:
		return Broken
	case connected != text:
		return Outdated
	}
	return Current
}

// Remove gives back the very bytes that Install found, unless the user has edited the file since.
func (sharedHooks) Remove(dir string) (bool, error) {
	path, backup := filepath.Join(dir, hooksName), filepath.Join(dir, backupName)
	text, _, err := read(path)
	command := installedCommand(text)
	if err != nil || command == "" {
		return false, err
	}
	before, existed, err := read(backup)
	if err != nil {
		return true, err
	}
	switch unedited, _ := withHooks(before, command, true); {
	case unedited == text && !existed:
		return true, os.Remove(disk.Resolve(path))
	case unedited != text:
		if before, err = withoutHooks(text); err != nil {
			return true, fmt.Errorf("%s is left as it is: %w", disk.Display(path), err)
		}
	}
	if err := disk.WriteFile(path, before); err != nil {
		return true, err
	}
	return true, os.RemoveAll(backup)
}
