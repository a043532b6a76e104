package catalog

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// Check returns a file as it is on disk now or, if the directory cannot be read, as it was last seen.
func (c *Catalog) Check(file string) Entry {
	e, err := visit(c, func() Entry {
		f := c.tree.Check(file)
		return Entry{f, c.Peek(file).Rule}
	})
	if err != nil {
		return c.Peek(file)
	}
	return e
}

// Peek returns a rule's file as it was when its text last changed, with no I/O.
func (c *Catalog) Peek(file string) Entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries[file]
}

// Full reports whether there is no room for one more rule.
func (c *Catalog) Full() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.entries) >= MaxFiles
}

// In returns the rules that lie directly in a folder now.
func (c *Catalog) In(folder string) []*rule.Rule {
	return slices.DeleteFunc(c.Under(folder), func(r *rule.Rule) bool { return r.Name.Folder() != folder })
}

// Target returns the directory for the store to change. What it changes there counts as this process's own work.
func (c *Catalog) Target() store.Dir {
	return store.Dir{Scope: c.Key, Path: c.Dir, Guard: c.Guard, Changing: c.Changing}
}

// Changing says that this process is about to change a file, and returns what to call once it has.
func (c *Catalog) Changing(file string) (done func()) {
	expect := func(delta int) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.expected[file] += delta; c.expected[file] == 0 {
			delete(c.expected, file)
		}
	}
	expect(+1)
	return func() {
		_, _ = visit(c, func() bool {
			c.tree.Reload(file)
			return true
		})
		expect(-1)
	}
}

// Open makes the directory if it was never in use, and fails unless it answers. One that has vanished is not
// made again behind the user's back, since that would turn an unmounted disk into "no rules".
func (c *Catalog) Open() error {
	missing, err := visit(c, func() error {
		_, err := disk.Stat(c.Dir)
		if errors.Is(err, fs.ErrNotExist) && c.tree.Optional {
			return errNew
		}
		return err
	})
	if errors.Is(missing, errNew) {
		return c.Make()
	}
	return cmp.Or(err, c.explain(missing))
}

var errNew = errors.New("not made yet")

// Sweep removes the temporary files that a crash left. No writer may be at work.
func (c *Catalog) Sweep() {
	_, _ = visit(c, func() bool {
		dirs := map[string]bool{c.Dir: true}
		for _, dir := range c.tree.Folders() {
			dirs[dir] = true
		}
		for _, f := range c.tree.Files() {
			if f.Link != "" && f.Err == nil {
				dirs[filepath.Dir(f.Real)] = true
			}
		}
		for dir := range dirs {
			c.gate.Progress()
			disk.Sweep(dir)
		}
		return true
	})
}
