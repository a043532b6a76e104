package catalog

import (
	"path"

	"rulesfs/core/rule"
)

// A census counts the rules on each shelf of each folder, those of its subfolders included.
type census map[section]int

type section struct {
	shelf  rule.Tier
	folder string
}

func (c census) count(r *rule.Rule, delta int) {
	if r == nil {
		return
	}
	for s := (section{r.Address().Tier, r.File}); s.folder != "."; {
		s.folder = path.Dir(s.folder)
		if c[s] += delta; c[s] == 0 {
			delete(c, s)
		}
	}
}

// Lacks reports whether none of the rules Under a folder is on a shelf, and goes through none of them.
func (c *Catalog) Lacks(shelf rule.Tier, folder string) bool {
	c.Watcher.Barrier()
	c.CatchUp(folder)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.census[section{shelf, folder}] == 0
}
