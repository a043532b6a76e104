package importer

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// maxEntries keeps `import /` from running for an hour.
const maxEntries = 500_000

var errHugeTree = message.Is(message.TooManyRules, errors.New("it holds more than 500,000 files; name the folders that hold the rules"))

// Why something is passed over. Each must read well after one file and after many.
const (
	whyDocument = "documentation, by the look of it; name a file to import it"
	whyUnread   = "no known tool reads rules there; name a file or folder to import it"
	whyCase     = "tools read this name only in capitals"
	whyEnding   = "in a rules folder, but not a rule's text"
	whyTask     = "workflows, skills and specs are not standing rules"
	whyTemplate = "templates and examples are not standing rules"
	whyVendored = "vendored code"
	whyCheckout = "another checkout"
)

// A candidate is a file that is to be read as a rule.
type candidate struct {
	path       string
	site       site // none for a loose file
	bounds     bounds
	under      string // the subfolder that it applies to, with /; "" for all
	folder     string // where it lies beneath its rules folder or collection, with /; "" for the top
	repository string // whose own rule it is, if any
}

// A search finds the rules at one named path.
type search struct {
	top     string
	bounds  bounds
	avoid   []string
	asides  map[string]string // why a folder's files are not rules
	seen    map[[2]string]bool
	entries int

	found, loose []candidate
	passed       []Result
}

// find returns path if it is a file, and else the rules beneath it. It does not enter the folders in avoid.
func find(path string, avoid []string, unbounded bool) (found []candidate, passed []Result, err error) {
	info, err := os.Stat(path)
	isDir := err == nil && info.IsDir()
	s := search{top: path, asides: map[string]string{}, seen: map[[2]string]bool{}}
	if !unbounded {
		s.bounds = boundsOf(path, isDir)
	}
	for _, dir := range avoid {
		s.avoid = append(s.avoid, disk.Resolve(dir))
	}
	if why := s.linkRefusal(path); why != "" && disk.Resolve(path) != path {
		return nil, nil, message.Is(fs.ErrPermission, fmt.Errorf("%s; name that itself if you mean it", why))
	}
	if !isDir { // if it is no file either, reading it names the cause
		s.top = filepath.Dir(path)
		s.take(path, cmp.Or(rulesFolderAround(s.top), siteAt(path)))
		if c := &s.found[0]; c.repository != "" && !isCheckout(c.repository) {
			c.repository = ""
		}
		return s.found, nil, nil
	}
	if s.walk(path, rulesFolderAround(path)); s.entries > maxEntries {
		return nil, nil, errHugeTree
	}
	s.judgeLoose()
	return s.found, s.passed, nil
}

func (s *search) linkRefusal(path string) string {
	resolved := disk.Resolve(path)
	if why := s.bounds.refusal(resolved); why != "" {
		return fmt.Sprintf("it links to %s, %s", disk.Tilde(resolved), why)
	}
	return ""
}

func (s *search) pass(path, why string) {
	s.passed = append(s.passed, Result{Source: path, Remark: why})
}

// walk visits a folder that lies in a place, or in none.
func (s *search) walk(dir string, in site) {
	visit := [2]string{disk.Resolve(dir), in.project} // two projects may link to one rules folder
	if s.seen[visit] || slices.Contains(s.avoid, visit[0]) {
		return
	}
	s.seen[visit] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.passed = append(s.passed, Result{Source: dir, Err: message.Cause(err)})
	}
	if in.place == nil && dir != s.top && !s.admit(dir, entries) {
		return
	}
	for _, entry := range entries {
		if s.entries++; s.entries > maxEntries {
			return
		}
		path, at := filepath.Join(dir, entry.Name()), in
		if here := siteAt(path); here.is(onDemand) || in.place == nil {
			at = here
		}
		isLink, isDir := entry.Type()&fs.ModeSymlink != 0, entry.IsDir()
		if isLink {
			info, err := disk.Stat(path)
			isDir = err == nil && info.IsDir()
		}
		if isDir && at.is(mainFile) {
			at = site{}
		}
		switch {
		case slices.Contains(versionFolders, entry.Name()):
		case isDir && isLink:
			s.followFolder(path, at)
		case isDir:
			s.walk(path, at)
		case in.place != nil && strings.HasPrefix(entry.Name(), "."):
		case at.place == nil && !rule.IsName(entry.Name()):
		case isLink && s.linkRefusal(path) != "":
			s.pass(path, s.linkRefusal(path))
		default:
			s.judge(path, at, in.place != nil)
		}
	}
}

// followFolder follows a link unless the walk comes to its target anyway, and would make the same of it.
func (s *search) followFolder(path string, at site) {
	resolved, leadsToRules := disk.Resolve(path), at.place != nil || isToolsFolder(filepath.Base(path))
	switch why := s.linkRefusal(path); {
	case why != "":
		s.pass(path, why)
	case disk.Within(resolved, disk.Resolve(filepath.Dir(path))):
		s.pass(path, "it links to a folder that holds it")
	case leadsToRules || !disk.Within(disk.Resolve(s.top), resolved):
		if at.place == nil {
			delete(s.seen, [2]string{resolved, ""})
		}
		s.walk(path, at)
	}
}

// admit notes what kind of folder this is, and reports whether it is worth going through.
func (s *search) admit(dir string, entries []fs.DirEntry) bool {
	has := func(names ...string) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(names, e.Name()) })
	}
	name, parent := strings.ToLower(filepath.Base(dir)), filepath.Dir(dir)
	parentName := strings.ToLower(filepath.Base(parent))
	switch {
	case slices.Contains(vendorFolders, name):
		s.pass(dir, whyVendored)
		return false
	case has(versionFolders...) && !isToolsFolder(name):
		s.pass(dir, whyCheckout)
		return false
	case has("SKILL.md"), slices.Contains(taskFolders, name) && strings.HasPrefix(parentName, "."):
		s.asides[dir] = whyTask
	case s.asides[parent] != "":
		s.asides[dir] = s.asides[parent]
	case slices.Contains(templateFolders, name):
		s.asides[dir] = whyTemplate
	case slices.Contains(docFolders, parentName) && parent != s.top: // docs/AGENTS.md itself says how to write the docs
		s.asides[dir] = whyDocument
	case strings.HasPrefix(name, "."):
		s.asides[dir] = whyUnread
	}
	return true
}

// judge decides about one file, unless that depends on what else the tree holds.
func (s *search) judge(path string, at site, inFolder bool) {
	switch {
	case at.place == nil && s.asides[filepath.Dir(path)] != "":
		s.pass(path, s.asides[filepath.Dir(path)])
	case at.place == nil:
		s.loose = append(s.loose, candidate{path: path})
	case s.asides[at.project] != "":
		s.pass(path, s.asides[at.project])
	case at.role == onDemand:
		s.pass(path, whyTask)
	case at.role == oneMode:
		s.pass(path, "only for one of "+at.tool+"'s modes")
	case inFolder && !isText(path, at.endings):
		s.pass(path, whyEnding)
	case at.role == mainFile && !at.exact && rule.IsName(filepath.Base(path)): // such as a page about agents
		s.loose = append(s.loose, candidate{path: path, site: at})
	default:
		s.take(path, at)
	}
}

func isText(path string, endings []string) bool {
	name := filepath.Base(path)
	ending := strings.ToLower(filepath.Ext(name))
	return rule.IsName(name) || ending == ".txt" || slices.Contains(endings, ending) ||
		ending == "" && !slices.Contains([]string{"LICENSE", "COPYING", "NOTICE"}, name)
}

// judgeLoose decides about the markdown that lies in no place. In a project it is documentation, and in a collection it is the rules.
func (s *search) judgeLoose() {
	hasOwnRules := slices.ContainsFunc(s.found, func(c candidate) bool { return c.under == "" })
	isProject := len(s.found) > 0 || isToolsFolder(filepath.Base(s.top)) ||
		slices.ContainsFunc(manifests, func(name string) bool { return exists(filepath.Join(s.top, name)) })
	marked, markedIn := 0, map[string]bool{}
	for _, c := range s.loose {
		if hasToolsEnding(c.path) {
			marked, markedIn[filepath.Dir(c.path)] = marked+1, true
		}
	}
	for _, c := range s.loose {
		ruleLike := hasToolsEnding(c.path)
		switch folders := strings.Split(strings.ToLower(beneath(s.top, filepath.Dir(c.path))), "/"); {
		case c.site.place != nil && beneath(s.top, c.site.project) == "":
			s.take(c.path, c.site)
		case rule.Name(filepath.Base(c.path)).IsDocument():
			s.pass(c.path, whyDocument)
		case ruleLike && hasOwnRules:
			s.pass(c.path, whyUnread)
		case ruleLike:
			s.take(c.path, site{})
		case hasAny(folders, docFolders):
			s.pass(c.path, whyDocument)
		case c.site.place != nil && isProject:
			s.pass(c.path, whyCase)
		case hasAny(folders, taskFolders):
			s.pass(c.path, whyTask)
		case isProject, 2*marked > len(s.loose) && !markedIn[filepath.Dir(c.path)]:
			s.pass(c.path, whyDocument)
		default:
			s.take(c.path, site{})
		}
	}
}

func hasToolsEnding(path string) bool {
	path = strings.ToLower(path)
	return strings.HasSuffix(path, ".mdc") || strings.HasSuffix(path, ".instructions.md")
}

func hasAny(names, wanted []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(wanted, name) })
}

func (s *search) take(path string, at site) {
	c := candidate{path: path, site: at, bounds: s.bounds, folder: beneath(s.top, filepath.Dir(path))}
	if at.place != nil {
		c.under = beneath(s.top, at.project)
		if beneath(s.top, at.dir()) != "" {
			c.folder = beneath(at.dir(), filepath.Dir(path))
		}
		if c.repository = at.project; c.under != "" {
			c.repository = s.top
		}
		if s.bounds == "" || isHome(c.repository) {
			c.repository = ""
		}
	}
	s.found = append(s.found, c)
}

// beneath returns the way from dir down to path, or "" if there is none.
func beneath(dir, path string) string {
	if way, err := filepath.Rel(dir, path); err == nil && way != "." && filepath.IsLocal(way) {
		return filepath.ToSlash(way)
	}
	return ""
}
