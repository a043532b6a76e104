// Package importer finds other tools' rule files, and makes rules of them.
package importer

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/rule"
)

// maxEntries keeps `import /` from running for an hour.
const maxEntries = 500_000

var errHugeTree = fault.New(fault.ErrTooMany, "it holds more than 500,000 files; name the folders that hold the rules")

// Where agents keep their rules, in lower case.
var (
	agentFiles = []string{
		"agents.md", "agents.override.md", "claude.md", "claude.local.md", "gemini.md", "copilot-instructions.md",
		".cursorrules", ".clinerules", ".windsurfrules", "global_rules.md",
	}
	agentFolders = []string{
		"/.cursor/rules/", "/.claude/rules/", "/.github/instructions/", "/.clinerules/", "/cline/rules/",
		"/.windsurf/rules/", "/bz-rules/", "/.dsh/rules/",
	}
	foreignFolders = []string{".git", ".hg", ".svn", "node_modules", "vendor", ".venv", "venv"}
)

// Found is the result of a search.
type Found struct {
	Rules      []string // also what cannot be read, so that the caller meets the cause
	PassedOver []string // markdown that seems to be something else
}

// Find returns path if it is a file, and else the rule files beneath it. A folder that has any of the
// places where agents keep rules is a project, whose other markdown is documentation. In any other
// folder, all markdown but a README and its like is a rule. It does not enter the folders in avoid.
func Find(path string, avoid []string) (Found, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return Found{Rules: []string{path}}, nil //nolint:nilerr // Reading it names the cause.
	}
	w := walker{seen: map[string]bool{}}
	for _, dir := range avoid {
		w.seen[disk.Resolve(dir)] = true
	}
	if w.walk(path); w.entries > maxEntries {
		return Found{}, errHugeTree
	}
	isProject := slices.ContainsFunc(w.files, inAgentsPlace)
	var found Found
	for _, file := range w.files {
		name := filepath.Base(file)
		loose := !isProject || !rule.IsName(name) || strings.EqualFold(filepath.Ext(name), ".mdc")
		if (inAgentsPlace(file) || loose) && !rule.Name(name).IsDocument() {
			found.Rules = append(found.Rules, file)
		} else {
			found.PassedOver = append(found.PassedOver, file)
		}
	}
	return found, nil
}

func inAgentsPlace(path string) bool {
	path = strings.ToLower(filepath.ToSlash(path))
	return slices.Contains(agentFiles, filepath.Base(path)) || strings.HasSuffix(path, ".instructions.md") ||
		slices.ContainsFunc(agentFolders, func(folder string) bool { return strings.Contains(path, folder) })
}

type walker struct {
	seen    map[string]bool // folders, with symlinks resolved
	files   []string
	entries int
}

// walk follows links to folders, because shared rules are often linked into place.
func (w *walker) walk(dir string) {
	resolved := disk.Resolve(dir)
	if w.seen[resolved] {
		return
	}
	w.seen[resolved] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.files = append(w.files, dir)
	}
	for _, entry := range entries {
		if w.entries++; w.entries > maxEntries {
			return
		}
		path := filepath.Join(dir, entry.Name())
		switch {
		case slices.Contains(foreignFolders, entry.Name()):
		case entry.IsDir() || linksToFolder(path, entry):
			w.walk(path)
		case rule.IsName(entry.Name()) || slices.Contains(agentFiles, entry.Name()):
			w.files = append(w.files, path)
		case filepath.Ext(path) == ".txt" && inAgentsPlace(path):
			w.files = append(w.files, path) // Cline reads these too
		}
	}
}

func linksToFolder(path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Name returns the name that a source has as a rule: its own, if that is a rule's.
func Name(path string) string {
	name := strings.TrimLeft(filepath.Base(path), ".")
	if !rule.IsName(name) {
		name = strings.TrimSuffix(name, ".txt")
	}
	if name == "" {
		name = "rule"
	}
	if !rule.IsName(name) {
		name += ".md"
	}
	return name
}
