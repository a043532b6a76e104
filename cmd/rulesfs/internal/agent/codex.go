package agent

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"rulesfs/cmd/rulesfs/internal/report"
	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/core/mounts"
)

const (
	codexName      = "codex"
	codexEndpoint  = "codex-hook"
	codexHooksFile = "hooks.json"
	codexOverride  = "AGENTS.override.md" // read in place of the global file, unless it is blank
)

var codexHome = home{func() (string, error) { return disk.FromEnv("CODEX_HOME", "~/.codex") }, "AGENTS.md"}

// Codex is the Codex CLI. Its hooks are entries in a file that also has the user's.
var Codex Agent = hooked{
	name: codexName, home: codexHome, endpoint: Endpoint{codexEndpoint, answerCodex},
	hooks: codexHooks{}, blocker: codexBlocker, settings: codexHooksFile, ownFault: codexOverridden,
}

// codexEvents have one hook each. Their names in Codex's record of trust are beside them.
var codexEvents = []struct{ name, key string }{
	{"SessionStart", "session_start"}, {"SubagentStart", "subagent_start"}, {"UserPromptSubmit", "user_prompt_submit"},
	{"PreToolUse", "pre_tool_use"}, {"PostCompact", "post_compact"}, {"SessionEnd", "session_end"},
}

func codexEntry(event, command string) hookEntry {
	hook := hookEntry{Type: "command", Command: command, Timeout: hookSeconds}
	switch event { // a field that an event has no use for, or a longer wait than it allows, draws a warning
	case "PostCompact":
	case "SessionEnd":
		hook.Timeout = 3
	default:
		hook.ContextLimit = new(0)
	}
	return hook
}

// codexHooks is Codex's installer. Codex trusts a hook by its position and text, so none is ever moved.
type codexHooks struct{}

func readCodexHooks(dir string) (SharedFile, error) {
	path := filepath.Join(dir, codexHooksFile)
	return ReadShared(path, path+".before-rulesfs")
}

func (codexHooks) install(s site) error {
	file, err := readCodexHooks(s.dir)
	if err != nil {
		return err
	}
	connected, err := withCodexHooks(file.Text, s.program.hook(codexEndpoint), true)
	if err != nil {
		return file.Refusal(err)
	}
	return file.Write(connected, codexCommand(file.Text) == "")
}

// refresh only adds the hooks of events that have none: Codex would not run a changed one until the user reviewed it.
func (codexHooks) refresh(s site) error {
	file, _ := readCodexHooks(s.dir)
	if !s.program.in(JSON(codexCommand(file.Text))) {
		return ErrNotConnected
	}
	refreshed, err := withCodexHooks(file.Text, s.program.hook(codexEndpoint), false)
	if err != nil {
		return err
	}
	return file.Write(refreshed, false)
}

func (codexHooks) inspect(s site) (trouble string) {
	text, command := TextOf(s.dir, codexHooksFile), s.program.hook(codexEndpoint)
	switch connected, err := withCodexHooks(text, command, true); {
	case codexCommand(text) == "":
		return hooksAbsent
	case err != nil || codexCommand(text) != command:
		return hooksBroken
	case connected != text:
		return hooksOutdated
	}
	return ""
}

func (codexHooks) remove(s site) (bool, error) {
	file, err := readCodexHooks(s.dir)
	command := codexCommand(file.Text)
	if err != nil || command == "" {
		return false, err
	}
	add := func(text string) (string, error) { return withCodexHooks(text, command, true) }
	return true, file.Restore(add, withoutCodexHooks)
}

// A codexHook is one of ours, and where it stands among an event's.
type codexHook struct {
	hookEntry
	group, index int
}

func findCodexHook(text, event string) (codexHook, bool) {
	for i, group := range gjson.Get(text, "hooks."+event).Array() {
		for j, entry := range group.Get("hooks").Array() {
			hook := codexHook{group: i, index: j}
			err := json.Unmarshal([]byte(entry.Raw), &hook.hookEntry)
			if err == nil && strings.Contains(hook.Command, " "+codexEndpoint+" --rules ") {
				return hook, true
			}
		}
	}
	return codexHook{}, false
}

// codexCommand returns what our hooks in a text run, or "" if it has none.
func codexCommand(text string) string {
	for _, event := range codexEvents {
		if hook, found := findCodexHook(text, event.name); found {
			return hook.Command
		}
	}
	return ""
}

// withCodexHooks returns the text of hooks.json with ours in it, and every other byte as it was.
// One of ours that differs is replaced only if mend is set.
func withCodexHooks(text, command string, mend bool) (_ string, err error) {
	if strings.TrimSpace(text) == "" {
		all := map[string][]hookEntry{}
		for _, event := range codexEvents {
			all[event.name] = []hookEntry{codexEntry(event.name, command)}
		}
		return hooksJSON(all), nil
	}
	var shape struct{ Hooks map[string][]json.RawMessage }
	if err := json.Unmarshal([]byte(text), &shape); err != nil {
		return "", fmt.Errorf("it must be JSON in UTF-8, with no comment or byte order mark: %w", err)
	}
	for _, event := range codexEvents {
		want, path := codexEntry(event.name, command), "hooks."+event.name
		switch hook, found := findCodexHook(text, event.name); {
		case found && (!mend || reflect.DeepEqual(hook.hookEntry, want)):
		case found:
			text, err = sjson.Set(text, fmt.Sprintf("%s.%d.hooks.%d", path, hook.group, hook.index), want)
		case shape.Hooks[event.name] == nil:
			text, err = sjson.Set(text, path, []hookGroup{{[]hookEntry{want}}})
		default:
			text, err = sjson.Set(text, path+".-1", hookGroup{[]hookEntry{want}})
		}
		if err != nil {
			return "", err
		}
	}
	return text, nil
}

// withoutCodexHooks leaves an emptied group if others follow it, so that they keep their trust.
func withoutCodexHooks(text string) (string, error) {
	for _, event := range codexEvents {
		hook, found := findCodexHook(text, event.name)
		if !found {
			continue
		}
		path := "hooks." + event.name
		group, groups := fmt.Sprint(path, ".", hook.group), int(gjson.Get(text, path+".#").Int())
		if gjson.Get(text, group+".hooks.#").Int() > 1 || hook.group < groups-1 {
			path = fmt.Sprint(group, ".hooks.", hook.index)
		} else if groups > 1 {
			path = group
		}
		rest, err := sjson.Delete(text, path)
		if err != nil || rest == text {
			return "", errors.Join(err, errors.New("remove rulesfs's entries from it by hand"))
		}
		return withoutCodexHooks(rest)
	}
	return text, nil
}

// codexBlocker reads Codex's record of the hooks that the user has reviewed. That record is never ours to write.
func codexBlocker(dir string) string {
	var config struct {
		Features map[string]any
		Hooks    struct {
			State map[string]struct {
				Enabled *bool
				Hash    string `toml:"trusted_hash"`
			}
		}
	}
	path := filepath.Join(dir, "config.toml")
	if _, err := toml.Decode(TextOf(path), &config); err != nil {
		return fmt.Sprintf("%s cannot be read (%v)", disk.Display(path), err)
	}
	if config.Features["hooks"] == false || config.Features["codex_hooks"] == false {
		return "hooks are turned off in " + disk.Display(path)
	}
	if dir != filepath.Dir(codexHome.Path()) {
		return "" // a project has no record of trust
	}
	text := TextOf(dir, codexHooksFile)
	for _, event := range codexEvents {
		hook, _ := findCodexHook(text, event.name)
		trustedIn := func(dir string) bool {
			key := fmt.Sprintf("%s:%s:%d:%d", filepath.Join(dir, codexHooksFile), event.key, hook.group, hook.index)
			state := config.Hooks.State[key]
			return state.Hash == hook.hash(event.key) && (state.Enabled == nil || *state.Enabled)
		}
		if !trustedIn(dir) && !trustedIn(disk.Resolve(dir)) {
			return fmt.Sprintf("you have not trusted its hook: start codex, and review the %d entries "+
				"that run `rulesfs %s` when it asks, or with /hooks", len(codexEvents), codexEndpoint)
		}
	}
	return ""
}

// hash is how Codex knows the hook that was reviewed: its fields with their defaults, as JSON with sorted keys.
func (h codexHook) hash(eventKey string) string {
	fields := map[string]any{"type": h.Type, "command": h.Command, "timeout": h.Timeout, "async": false}
	if h.ContextLimit != nil {
		fields["additionalContextLimit"] = *h.ContextLimit
	}
	var text bytes.Buffer
	_ = json.Compact(&text, []byte(JSON(map[string]any{"event_name": eventKey, "hooks": []any{fields}})))
	return fmt.Sprintf("sha256:%x", sha256.Sum256(text.Bytes()))
}

// codexHandOver narrows a link to rendered.md to the P0 file, once every hook is trusted.
// The user reviews each, and may turn down all but the one that calls this.
func codexHandOver(rules *core.Rules) error {
	dir, err := codexHome.Dir()
	if err != nil || codexBlocker(dir) != "" {
		return err
	}
	l := link{codexHome.Path(), rules}
	err = rules.WriteP0File("")
	if err == nil && l.target() == filepath.Join(rules.CurrentMountpoint(), mounts.Rendered) {
		_, err = l.pointAt(rules.P0File())
	}
	return err
}

func codexOverridden(s site, e *report.Diagnosis) bool {
	path := filepath.Join(s.dir, codexOverride)
	found := s.target() != "" && strings.TrimSpace(TextOf(path)) != ""
	if found {
		mend := e.Command("import", "--priority", "p2", path) + " && " + disk.Shell("mv", path, path+".off")
		e.Add(report.Fault, mend, "codex reads %s in place of the rules", disk.Display(path))
	}
	return found
}
