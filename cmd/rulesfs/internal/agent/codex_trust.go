package agent

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/BurntSushi/toml"

	"rulesfs/core/disk"
)

// codexObstacle reads Codex's record of the hooks that the user has reviewed. That record is never ours to write.
func codexObstacle(site Site) string {
	var config struct {
		Features map[string]any
		Hooks    struct {
			State map[string]struct {
				Enabled *bool
				Hash    string `toml:"trusted_hash"`
			}
		}
	}
	configPath, path := filepath.Join(site.Dir, "config.toml"), filepath.Join(site.Dir, hooksName)
	configText, _, _ := read(configPath)
	if _, err := toml.Decode(configText, &config); err != nil {
		return fmt.Sprintf("%s cannot be read (%v)", disk.Display(configPath), err)
	}
	if config.Features["hooks"] == false || config.Features["codex_hooks"] == false {
		return "hooks are turned off in " + disk.Display(configPath)
	}
	text, _, _ := read(path)
	for _, event := range events {
		p, _ := find(text, event.name)
		trusted := false
		for _, dir := range []string{site.Dir, disk.Resolve(site.Dir)} {
			state := config.Hooks.State[fmt.Sprintf("%s:%s:%d:%d", filepath.Join(dir, hooksName), event.key, p.group, p.index)]
			trusted = trusted || state.Hash == p.hash(event.key) && (state.Enabled == nil || *state.Enabled)
		}
		if !trusted {
			return fmt.Sprintf("you have not trusted its hook: start codex, and review the %d entries that run `rulesfs %s` when it asks, or with /hooks", len(events), endpoint)
		}
	}
	return ""
}

// hash is how Codex tells that a hook is the one that was reviewed: its fields with their defaults, as JSON with sorted keys.
func (p place) hash(eventKey string) string {
	hook := map[string]any{"type": p.hook.Type, "command": p.hook.Command, "timeout": p.hook.Timeout, "async": false}
	if p.hook.ContextLimit != nil {
		hook["additionalContextLimit"] = *p.hook.ContextLimit
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(map[string]any{"event_name": eventKey, "hooks": []any{hook}}) // strings and numbers always encode
	return fmt.Sprintf("sha256:%x", sha256.Sum256(bytes.TrimSpace(text.Bytes())))
}
