package catalog

import (
	"io/fs"
	"maps"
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

// A Stray is what was surely meant to be a rule or to hold some, and does not.
type Stray struct {
	Path string // a folder's ends in /
	Why  error
}

// Strays looks through the directory, and holds up no reader of its rules.
func (c *Catalog) Strays() []Stray {
	var folders []string
	var f filter
	var foreign map[string]error
	err := c.visit(func() error {
		folders, f, foreign = slices.Sorted(maps.Keys(c.folders)), c.filter, maps.Clone(c.leftOut)
		return nil
	})
	if err != nil {
		return nil
	}
	strays, _ := disk.Through(c.strayGate, true, func() (strays []Stray) {
		for _, folder := range folders {
			if folder != settings.Dir {
				strays = append(strays, c.straysIn(folder, &f, foreign)...)
			}
		}
		return strays
	})
	if f.ignore != nil && f.ignore.Problem != nil {
		strays = append(strays, Stray{settings.IgnoreFile, f.ignore.Problem})
	}
	return strays
}

func (c *Catalog) straysIn(folder string, f *filter, foreign map[string]error) (strays []Stray) {
	entries, _ := os.ReadDir(c.abs(folder))
	for _, entry := range entries {
		c.strayGate.Progress()
		switch name := path.Join(folder, entry.Name()); {
		case foreign[name] != nil && rule.IsFile(name):
			strays = append(strays, Stray{name, foreign[name]})
		case foreign[name] != nil && c.mayHoldRules(name):
			strays = append(strays, Stray{name + "/", foreign[name]})
		case strings.HasPrefix(entry.Name(), ".") || rule.IsFile(name) && !entry.IsDir():
		case f.ignores(name) || !entry.Type().IsRegular() && f.ignore.Matches(name, true):
		case entry.IsDir() && rule.IsName(name):
			strays = append(strays, Stray{name + "/", rule.CheckFolder(name)})
		case folder != "." && rule.IsPaperwork(entry.Name()):
			// Documentation has no priority and no globs, so this is a rule about READMEs or licences.
			if r := Parse(name, disk.Read(c.abs(name), c.Guard)); r != nil && (r.HasPriority || r.Mode == rule.ByFile) {
				strays = append(strays, Stray{name, message.PaperworkName.With(name)})
			}
		case looksLikeARule(entry.Name()) && !entry.IsDir():
			strays = append(strays, Stray{name, message.WrongEnding})
		case entry.Type().IsRegular():
		case !rule.IsFolder(name) && c.mayHoldRules(name):
			strays = append(strays, Stray{name + "/", rule.CheckFolder(name)})
		case rule.IsFolder(name) && f.withheld.has(name) && c.mayHoldRules(name):
			strays = append(strays, Stray{name + "/", c.withheldError(name)})
		}
	}
	return strays
}

func looksLikeARule(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	ending := path.Ext(name)
	return rule.IsName(name) || (ending == ".txt" || ending == ".mdx") && !strings.HasPrefix(name, "licen")
}

// mayHoldRules is false for a folder, such as one of images, that is known to have no markdown.
func (c *Catalog) mayHoldRules(name string) (may bool) {
	dir, err := disk.Follow(c.abs(name))
	if err != nil || c.Guard(dir) != nil {
		return true
	}
	left := 1000 // entries to search
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		left--
		may = err != nil || left < 0 || path != dir && rule.IsFile(filepath.Base(path))
		if may || c.Guard(path) != nil {
			return fs.SkipAll
		}
		return nil
	})
	return may
}
