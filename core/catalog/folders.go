package catalog

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// Under returns the rules that lie in a folder now, at any depth.
func (c *Catalog) Under(folder string) []*rule.Rule {
	c.Watcher.Barrier()
	rules, err := visit(c, func() (rules []*rule.Rule) {
		if c.catchUp(folder) != nil {
			return c.lastUnder(folder)
		}
		for file := range c.tree.FilesUnder(folder) {
			if r := c.Peek(file).Rule; r != nil {
				rules = append(rules, r)
			}
		}
		return rules
	})
	if err != nil {
		return c.lastUnder(folder)
	}
	return rules
}

func (c *Catalog) lastUnder(folder string) (rules []*rule.Rule) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for file, e := range c.entries {
		if rule.Under(folder, file) {
			rules = append(rules, e.Rule)
		}
	}
	return rules
}

// AdmitFolder fails if the rules that were put in a folder would not count, or could not be stored.
func (c *Catalog) AdmitFolder(folder string) error {
	if folder == "." {
		return nil
	}
	refusal, err := visit(c, func() error { return c.obstacle(folder) })
	return cmp.Or(err, refusal)
}

// AdmitFile is AdmitFolder for one rule's file.
func (c *Catalog) AdmitFile(file string) error {
	refusal, err := visit(c, func() error {
		if err := c.obstacle(path.Dir(file)); err != nil {
			return err
		}
		if c.filter.ignores(file) {
			return errIgnored
		}
		if info, err := os.Lstat(filepath.Join(c.Dir, file)); err == nil && info.IsDir() {
			return message.Is(syscall.EISDIR, message.FolderHasName.With(disk.Tilde(c.Dir)))
		}
		return nil
	})
	return cmp.Or(err, refusal)
}

func (c *Catalog) obstacle(folder string) error {
	if folder == "." {
		return nil
	}
	if err := c.obstacle(path.Dir(folder)); err != nil {
		return err
	}
	if err := c.filter.refusal(folder); err != nil {
		return message.Is(err, message.FolderLeftOut.With(folder, err))
	}
	if c.tree.Entered(folder) {
		return nil
	}
	if gap := c.tree.Gaps()[folder]; gap != nil {
		return message.Is(fs.ErrPermission, message.FolderLeftOut.With(folder, gap))
	}
	if info, err := os.Lstat(filepath.Join(c.Dir, folder)); err == nil && !info.IsDir() {
		return message.Is(syscall.ENOTDIR, message.FileIsNoFolder.With(disk.Tilde(filepath.Join(c.Dir, folder))))
	}
	return nil
}

// Renamable reports whether a folder would hold the same rules under another name.
func (c *Catalog) Renamable(from, to string) bool {
	same, _ := visit(c, func() bool { return c.linksSurvive(from, to) && !c.uncovers(from, to) })
	return same
}

func (c *Catalog) linksSurvive(from, to string) bool {
	old := filepath.Join(c.Dir, from)
	if _, notALink := os.Readlink(old); notALink == nil {
		return true // what it leads to stays where it is
	}
	old = disk.Resolve(old)
	for link := range c.tree.Links() {
		if !rule.Under(from, link) {
			continue
		}
		target, _ := os.Readlink(filepath.Join(c.Dir, link))
		inside := disk.Within(old, disk.Resolve(filepath.Join(c.Dir, link)))
		if filepath.IsAbs(target) && inside || !filepath.IsAbs(target) && !inside && path.Dir(from) != path.Dir(to) {
			return false
		}
	}
	return true
}

// uncovers reports whether the new name would let in what is ignored or lies too deep.
func (c *Catalog) uncovers(from, to string) bool {
	c.gate.Progress()
	entries, _ := os.ReadDir(filepath.Join(c.Dir, from))
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		old, now := path.Join(from, entry.Name()), path.Join(to, entry.Name())
		switch {
		case c.accepts(now) || entry.Type().IsRegular():
			return c.accepts(now) && !c.accepts(old)
		case c.enters(now) && !c.enters(old):
			return true
		}
		return c.tree.Entered(old) && c.uncovers(old, now)
	})
}
