package catalog

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/rule"
)

// How many entries of a folder are searched for markdown.
const maxSearched = 1000

// A Stray is what was surely meant to be a rule or to hold some, and does not.
type Stray struct {
	Path     string
	IsFolder bool
}

// Strays looks through the directory, and holds up no reader of its rules.
func (c *Catalog) Strays() []Stray {
	folders, err := visit(c, func() (names []string) {
		for name := range c.tree.Folders() {
			if name == "." || rule.IsFolder(name) {
				names = append(names, name)
			}
		}
		return names
	})
	if err != nil {
		return nil
	}
	slices.Sort(folders)
	strays, _ := disk.Through(c.aside, c.mayHang.Load(), func() (strays []Stray) {
		for _, folder := range folders {
			strays = append(strays, c.straysIn(folder)...)
		}
		return strays
	})
	return strays
}

func (c *Catalog) straysIn(folder string) (strays []Stray) {
	entries, _ := os.ReadDir(filepath.Join(c.Dir, folder))
	for _, entry := range entries {
		c.aside.Progress()
		switch name := path.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), ".") || c.Peek(name).Rule != nil:
		case looksLikeARule(entry.Name()) && !entry.IsDir():
			strays = append(strays, Stray{name, false})
		case entry.IsDir() && rule.IsName(name) || !entry.Type().IsRegular() && !c.enters(name) && c.holdsMarkdown(name):
			strays = append(strays, Stray{name, true})
		}
	}
	return strays
}

func looksLikeARule(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	return rule.IsName(name) || slices.Contains([]string{".txt", ".mdx"}, filepath.Ext(name)) && !strings.HasPrefix(name, "licen")
}

func (c *Catalog) holdsMarkdown(name string) (found bool) {
	dir, err := disk.Follow(filepath.Join(c.Dir, name))
	if err != nil || c.Guard(dir) != nil {
		return false
	}
	searched := 0
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		found = path != dir && rule.IsName(filepath.Base(path))
		if searched++; found || searched > maxSearched || c.Guard(path) != nil {
			return fs.SkipAll
		}
		return nil
	})
	return found
}
