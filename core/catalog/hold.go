package catalog

import "rulesfs/core/rule"

// A Hold makes snapshots show something else for a file than the disk has, until it is released or others change the file.
type Hold struct {
	catalog *Catalog
	file    string
	rule    *rule.Rule
}

// Hold has snapshots show r for a file; nil hides it.
func (c *Catalog) Hold(file string, r *rule.Rule) *Hold {
	c.mu.Lock()
	defer c.mu.Unlock()
	h := &Hold{c, file, r}
	c.holds[file] = h
	c.show(file)
	return h
}

// Release has snapshots follow the disk again. The nil Hold holds nothing.
func (h *Hold) Release() {
	if h == nil {
		return
	}
	c := h.catalog
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.holds[h.file] == h {
		delete(c.holds, h.file)
		c.show(h.file)
	}
}

func (c *Catalog) show(file string) {
	r := c.entries[file].Rule
	if h := c.holds[file]; h != nil {
		r = h.rule
	}
	if c.shown.Get(file) != r {
		c.shown.Set(file, r)
		c.stale = true
		c.Stir()
	}
}
