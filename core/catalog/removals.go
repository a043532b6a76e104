package catalog

import (
	"time"

	"rulesfs/core/disk"
)

// maxRemovalGap is how long rm -rf may spend in a folder that is not watched, such as .git.
const maxRemovalGap = 10 * time.Second

// removals is the last unbroken run of files that others removed. If the directory itself goes next,
// they were the start of that, and the last text is the one from before them.
type removals struct {
	files map[string]*disk.File
	last  time.Time
}

func (r *removals) note(file string, old *disk.File, removedByOthers bool) {
	if !removedByOthers || time.Since(r.last) > maxRemovalGap {
		r.files = nil
	}
	if removedByOthers {
		if r.files == nil {
			r.files = map[string]*disk.File{}
		}
		r.files[file], r.last = old, time.Now()
	}
}

func (c *Catalog) takeBackRemovals() {
	if time.Since(c.removals.last) > maxRemovalGap {
		return
	}
	for file, f := range c.removals.files {
		c.tree.Put(file, f)
	}
}
