package importer

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A role is what a tool makes of a place.
type role uint8

const (
	mainFile    role = iota // read whole, for the folder that it belongs to
	rulesFolder             // each file in it is a rule, at any depth; some tools also take a file of this name
	onDemand                // run when asked for, though it lies among rules
	oneMode                 // read only in one of the tool's modes
)

// A place is a file or folder that a tool looks for in a project, in any of its subfolders, or in the home directory.
type place struct {
	tool     string
	role     role
	path     string   // may end in *
	yieldsTo string   // a place in the same project that replaces this one, unless it is empty
	endings  []string // of the rules in it, beside those of markdown and plain text
}

// places is searched from the top, so a path stands before any that it ends in.
var places = []place{
	{tool: "Claude Code", role: mainFile, path: ".claude/CLAUDE.md"},
	{tool: "Claude Code", role: mainFile, path: "CLAUDE.md"},
	{tool: "Claude Code", role: mainFile, path: "CLAUDE.local.md"},
	{tool: "Claude Code", role: rulesFolder, path: ".claude/rules"},

	{tool: "Gemini CLI", role: mainFile, path: ".gemini/GEMINI.md"},
	{tool: "Gemini CLI", role: mainFile, path: "GEMINI.md"},

	{tool: "Cursor", role: mainFile, path: ".cursorrules"},
	{tool: "Cursor", role: rulesFolder, path: ".cursor/rules"},

	{tool: "Copilot", role: mainFile, path: ".github/copilot-instructions.md"},
	{tool: "Copilot", role: mainFile, path: ".copilot/copilot-instructions.md"},
	{tool: "Copilot", role: rulesFolder, path: ".github/instructions"},

	{tool: "Windsurf", role: mainFile, path: ".windsurfrules"},
	{tool: "Windsurf", role: mainFile, path: ".codeium/windsurf/memories/global_rules.md"},
	{tool: "Windsurf", role: mainFile, path: ".windsurf/global_rules.md"},
	{tool: "Windsurf", role: mainFile, path: "global_rules.md"},
	{tool: "Windsurf", role: rulesFolder, path: ".windsurf/rules"},
	{tool: "Devin", role: mainFile, path: ".config/devin/AGENTS.md"},
	{tool: "Devin", role: rulesFolder, path: ".devin/rules"},

	{tool: "Cline", role: mainFile, path: ".agents/AGENTS.md"},
	{tool: "Cline", role: rulesFolder, path: ".clinerules"},
	{tool: "Cline", role: rulesFolder, path: ".cline/rules"},
	{tool: "Cline", role: rulesFolder, path: "Documents/Cline/Rules"},
	{tool: "Cline", role: rulesFolder, path: "Cline/Rules"},
	{tool: "Cline", role: onDemand, path: ".clinerules/workflows"},
	{tool: "Cline", role: onDemand, path: ".clinerules/hooks"},
	{tool: "Cline", role: onDemand, path: ".clinerules/skills"},

	{tool: "Roo", role: mainFile, path: "AGENT.md"},
	{tool: "Roo", role: mainFile, path: "AGENTS.local.md"},
	{tool: "Roo", role: mainFile, path: ".roorules", yieldsTo: ".roo/rules"},
	{tool: "Roo", role: rulesFolder, path: ".roo/rules", endings: []string{".xml", ".yaml", ".yml", ".json"}},
	{tool: "Roo", role: oneMode, path: ".roo/rules-*", endings: []string{".xml", ".yaml", ".yml", ".json"}},
	{tool: "Roo", role: oneMode, path: ".roorules-*"},
	{tool: "Roo", role: oneMode, path: ".clinerules-*"},

	{tool: "Kiro", role: rulesFolder, path: ".kiro/steering"},

	{tool: "DSH", role: rulesFolder, path: ".dsh/rules"},
	{tool: "DSH", role: rulesFolder, path: ".dsh/bz-rules"},

	{tool: "opencode", role: mainFile, path: ".config/opencode/AGENTS.md"},
	{tool: "Codex", role: mainFile, path: ".codex/AGENTS.override.md"},
	{tool: "Codex", role: mainFile, path: ".codex/AGENTS.md", yieldsTo: ".codex/AGENTS.override.md"},
	{tool: "Codex", role: mainFile, path: "AGENTS.override.md"},
	{tool: "Codex", role: mainFile, path: "AGENTS.md", yieldsTo: "AGENTS.override.md"},
}

// Folders whose markdown is not their project's standing rules, in lower case. A rules folder may hold any of them.
var (
	versionFolders  = []string{".git", ".hg", ".svn", ".jj"}
	vendorFolders   = []string{"node_modules", "vendor", "third_party", "third-party", "site-packages", ".venv", "venv"}
	templateFolders = []string{"template", "templates", "example", "examples", "fixtures", "__fixtures__", "testdata"}
	docFolders      = []string{"doc", "docs", "documentation"}
	// Source code has folders of these names too, and an AGENTS.md in one of those is meant.
	taskFolders = []string{"workflows", "commands", "prompts", "specs", "skills"}
)

// manifests mark a tree of source code, whose loose markdown is documentation even if it has no rules.
var manifests = []string{"package.json", "go.mod", "pyproject.toml", "setup.py", "Cargo.toml", "pom.xml", "build.gradle", "composer.json", "Gemfile", "CMakeLists.txt"}

// A site is a place as it was found. The zero site is none.
type site struct {
	*place
	project string // the folder that it belongs to
	exact   bool   // it is spelt in the tool's letter case
}

// siteAt returns the place that an absolute path is, in any letter case.
func siteAt(file string) site {
	file = filepath.ToSlash(file)
	dir, name := path.Split(file)
	for i := range places {
		p, found := &places[i], file
		want, open := strings.CutSuffix(p.path, "*")
		if stem := len(want) - strings.LastIndexByte(want, '/') - 1; open && len(name) > stem {
			found = dir + name[:stem]
		}
		if start := len(found) - len(want); start > 0 && found[start-1] == '/' && strings.EqualFold(found[start:], want) {
			return site{p, filepath.Clean(found[:start]), found[start:] == want}
		}
	}
	return site{}
}

// rulesFolderAround returns the rules folder that is a named dir or holds it. One mode's counts, since the user asked for it.
func rulesFolderAround(dir string) site {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if s := siteAt(dir); s.is(rulesFolder) || s.is(oneMode) {
			asked := *s.place
			asked.role, asked.path, s.place = rulesFolder, beneath(s.project, dir), &asked
			return s
		}
	}
	return site{}
}

func (s site) is(r role) bool { return s.place != nil && s.role == r }

// dir returns the place itself.
func (s site) dir() string { return filepath.Join(s.project, s.path) }

// isToolsFolder reports whether a folder of this name has places in it, as .claude has.
func isToolsFolder(name string) bool {
	return strings.HasPrefix(name, ".") && slices.ContainsFunc(places, func(p place) bool { return strings.HasPrefix(p.path, name+"/") })
}
