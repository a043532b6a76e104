package dsh

import (
	"os"
	"path/filepath"
	"strings"
)

// An Installation is what is really there.
type Installation struct {
	Binary, Rules, StateHome, Plugin string
	Overridden                       bool // a patch of the user's disables it, or replaces its config
	Missing, Outdated                bool // the plugin's file
}

// Installed returns nil if DSH has no row for the plugin.
func (h Home) Installed() (*Installation, error) {
	text, _, err := read(h.Patch())
	if err != nil {
		return nil, err
	}
	r, overridden, err := findRow(text)
	if r == nil || err != nil {
		return nil, err
	}
	plugin := r.Name
	if plugin == specifier(h.Plugin()) {
		plugin = h.Plugin()
	}
	source, existed, err := read(plugin)
	return &Installation{r.Config.Binary, r.Config.Rules, r.Config.State, plugin, overridden, !existed, source != pluginSource}, err
}

// GlobalFile returns the file that DSH reads by itself.
func (h Home) GlobalFile() string { return filepath.Join(string(h), "AGENTS.md") }

// Rivals returns the other rules plugins that DSH's configuration mentions, each with the file that does.
func (h Home) Rivals() map[string]string {
	files := []string{h.Patch()}
	profiles, _ := os.ReadDir(filepath.Join(string(h), "profiles"))
	for _, profile := range profiles {
		for _, name := range []string{"cordis.patch.yml", "package.json"} {
			files = append(files, filepath.Join(string(h), "profiles", profile.Name(), name))
		}
	}
	rivals := map[string]string{}
	for _, file := range files {
		text, _, _ := read(file)
		for line := range strings.Lines(text) {
			for _, plugin := range []string{"dsh-global-rules", "dsh-readme", "dsh-bz", "dsh-stream-rules"} {
				if strings.Contains(line, plugin) && !strings.HasPrefix(strings.TrimSpace(line), "#") {
					rivals[plugin] = file
				}
			}
		}
	}
	return rivals
}
