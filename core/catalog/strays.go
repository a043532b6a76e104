package catalog

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// How many entries of a folder are searched for markdown.
const maxSearched = 1000

// A Stray is what was surely meant to be a rule or to hold some, and does not.
type Stray struct {
	Path string // a folder's ends in /
	Why  error
}

var errEnding = message.WrongEnding

// Strays looks through the directory, and holds up no reader of its rules.
func (c *Catalog) Strays() []Stray {
	type look struct {
		folders []string
		filter  filter
	}
	now, err := visit(c, func() look {
		var names []string
		for name := range c.tree.Folders() {
			if name == "." || rule.IsFolder(name) {
				names = append(names, name)
			}
		}
		return look{names, c.filter}
	})
	if err != nil {
		return nil
	}
	slices.Sort(now.folders)
	strays, _ := disk.Through(c.aside, c.mayHang.Load(), func() (strays []Stray) {
		for _, folder := range now.folders {
			strays = append(strays, c.straysIn(folder, &now.filter)...)
		}
		return strays
	})
	if ignore := now.filter.ignore; ignore != nil && ignore.Problem != nil {
		strays = append(strays, Stray{settings.IgnoreFile, ignore.Problem})
	}
	return strays
}

func (c *Catalog) straysIn(folder string, f *filter) (strays []Stray) {
	entries, _ := os.ReadDir(filepath.Join(c.Dir, folder))
	for _, entry := range entries {
		c.aside.Progress()
		switch name := path.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), ".") || c.Peek(name).Rule != nil:
		case f.ignores(name) || !entry.Type().IsRegular() && f.ignore.Matches(name, true):
		case entry.IsDir() && rule.IsName(name):
			strays = append(strays, Stray{name + "/", rule.CheckFolder(name)})
		case folder != "." && rule.IsPaperwork(entry.Name()):
		case looksLikeARule(entry.Name()) && !entry.IsDir():
			strays = append(strays, Stray{name, errEnding})
		case entry.Type().IsRegular():
		case !rule.IsFolder(name) && c.mayHoldRules(name):
			strays = append(strays, Stray{name + "/", rule.CheckFolder(name)})
		case rule.IsFolder(name) && f.withholds(name) && c.mayHoldRules(name):
			strays = append(strays, Stray{name + "/", c.filter.withheldError(name)})
		}
	}
	return strays
}

func looksLikeARule(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	return rule.IsName(name) || slices.Contains([]string{".txt", ".mdx"}, filepath.Ext(name)) && !strings.HasPrefix(name, "licen")
}

// mayHoldRules is false for a folder, such as one of images, that is known to have no markdown.
func (c *Catalog) mayHoldRules(name string) (may bool) {
	dir, err := disk.Follow(filepath.Join(c.Dir, name))
	if err != nil || c.Guard(dir) != nil {
		return true
	}
	searched := 0
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		searched++
		if may = err != nil || searched > maxSearched || path != dir && rule.IsFile(filepath.Base(path)); may || c.Guard(path) != nil {
			return fs.SkipAll
		}
		return nil
	})
	return may
}
