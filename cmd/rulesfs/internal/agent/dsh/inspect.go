package dsh

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// An Installation is what is really there.
type Installation struct {
	Binary, Rules, StateHome, Plugin string
	Overridden                       bool // a patch of the user's disables it, or replaces its config
	Missing, Outdated                bool // the plugin's file
	PageMissing                      bool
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
	module, _, _ := strings.Cut(r.Name, revisionMark)
	if module == specifier(h.Plugin()) {
		module = h.Plugin()
	}
	source, existed, err := read(module)
	installed := &Installation{
		Binary: r.Config.Binary, Rules: r.Config.Rules, StateHome: r.Config.State, Plugin: module,
		Overridden: overridden, Missing: !existed, Outdated: source != hostModule(),
	}
	for _, file := range pagePackage() {
		text, existed, _ := read(filepath.Join(h.page(), file.Name))
		installed.Outdated = installed.Outdated || existed && text != file.Text
		installed.PageMissing = installed.PageMissing || !existed
	}
	return installed, err
}

// Bundled returns the profiles to which `dsh plugin add` has added the plugin.
func (h Home) Bundled() (names []string) {
	profiles, _ := os.ReadDir(filepath.Join(string(h), "profiles"))
	for _, profile := range profiles {
		var manifest struct{ Dependencies map[string]string }
		text, _, _ := read(h.manifest(profile.Name()))
		if json.Unmarshal([]byte(text), &manifest) == nil && manifest.Dependencies[packageName] != "" {
			names = append(names, profile.Name())
		}
	}
	return names
}

func (h Home) manifest(profile string) string {
	return filepath.Join(string(h), "profiles", profile, "package.json")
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
			for _, rival := range []string{"dsh-global-rules", "dsh-readme", "dsh-bz", "dsh-stream-rules"} {
				if strings.Contains(line, rival) && !strings.HasPrefix(strings.TrimSpace(line), "#") {
					rivals[rival] = file
				}
			}
		}
	}
	return rivals
}
