package agent

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/tidwall/gjson"

	"rulesfs/core/disk"
)

// This file connects Claude Code, through a plugin that it loads from its skills folder.

const (
	claudeName     = "claude"
	claudeEndpoint = "claude-hook"
	// hookVariable numbers the hooks of one event. Claude Code would run equal commands only once.
	hookVariable = "RULESFS_HOOK"
	maxHooks     = 32

	settingsPatience = 500 * time.Millisecond
)

var claudeHome = Home{Dir: func() (string, error) { return disk.FromEnv("CLAUDE_CONFIG_DIR", "~/.claude") }, File: "CLAUDE.md"}

// Claude is Claude Code.
var Claude = Linked{
	ID: claudeName, Home: claudeHome, Endpoint: Endpoint{Name: claudeEndpoint, Answer: answerClaude},
	Hooks:    DropIn{Names: []string{"skills/rulesfs/hooks/hooks.json", "skills/rulesfs/.claude-plugin/plugin.json"}, Texts: claudePlugin},
	Obstacle: claudeObstacle, Imports: true, HookSettings: "settings.json",
	Garbles: func(text string) bool { return strings.Contains(OutsideCode(text), "<!--") },
}

// claudePlugin has several hooks wherever a whole budget may have to go out, since the limit is on each hook's text.
func claudePlugin(site Site) []string {
	setting, _ := site.Rules.Setting("budget")
	budget, _ := strconv.Atoi(setting)
	hooks := []Hook{{Type: "command", Command: site.Program.Hook(claudeEndpoint), Timeout: HookSeconds}}
	// Parts end between rules, so at worst they are half full. The first hook alone reports a failure.
	for len(hooks) < min(2*budget/hookLimit+2, maxHooks) {
		command := site.Program.Shell(claudeEndpoint, fmt.Sprint(hookVariable, "=", len(hooks))) + " 2>/dev/null || true"
		hooks = append(hooks, Hook{Type: "command", Command: command, Timeout: HookSeconds})
	}
	return []string{
		HooksFile(map[string][]Hook{
			"SessionStart": hooks, "SubagentStart": hooks, "UserPromptSubmit": hooks, "PostToolBatch": hooks,
			"PreToolUse": hooks[:1], "PreCompact": hooks[:1], "PostCompact": hooks[:1],
		}),
		JSON(map[string]string{"name": "rulesfs", "description": "Your standing rules. `rulesfs disconnect claude` removes this."}),
	}
}

// settingsFiles returns those that hold in every project.
func settingsFiles(dir string) []string {
	return []string{filepath.Join(dir, "settings.json"), "/etc/claude-code/managed-settings.json", "/Library/Application Support/ClaudeCode/managed-settings.json"}
}

// skipsGlobalFile reports whether Claude Code has been told not to read it, so that the hook must bring P0 too.
func skipsGlobalFile(project string) bool {
	if slices.Contains([]string{"1", "true", "yes", "on"}, strings.ToLower(os.Getenv("CLAUDE_CODE_DISABLE_CLAUDE_MDS"))) {
		return true
	}
	path, local := claudeHome.Path(), filepath.Join(project, ".claude")
	for _, file := range append(settingsFiles(filepath.Dir(path)), filepath.Join(local, "settings.json"), filepath.Join(local, "settings.local.json")) {
		data, _ := disk.Timed(settingsPatience, func() ([]byte, error) { return os.ReadFile(file) })
		for _, pattern := range gjson.GetBytes(data, "claudeMdExcludes").Array() {
			if doublestar.MatchUnvalidated(pattern.Str, path) || doublestar.MatchUnvalidated(pattern.Str, disk.Resolve(path)) {
				return true
			}
		}
	}
	return false
}

func claudeObstacle(site Site) string {
	for _, file := range settingsFiles(site.Dir) {
		data, _ := os.ReadFile(file)
		for _, key := range []string{"disableAllHooks", "allowManagedHooksOnly"} {
			if gjson.GetBytes(data, key).Bool() {
				return fmt.Sprintf("%s is set in %s", key, disk.Display(file))
			}
		}
		if gjson.GetBytes(data, `enabledPlugins.rulesfs\@skills-dir`).Type == gjson.False {
			return "the rulesfs plugin is disabled in " + disk.Display(file)
		}
	}
	return ""
}
