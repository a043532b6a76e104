package catalog

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// A Snapshot is a rules directory at one moment. It is immutable, and stays the same pointer while nothing changes.
type Snapshot struct {
	Rules    []*rule.Rule      // in rule.Compare's order
	Settings *settings.InForce // of the global directory only
	Gaps     map[string]error  // folders that could not be entered
	Err      error             // why the directory cannot be read now; the rest is then as last seen
	Loaded   bool              // it could be read at some time
	Exists   bool
}

// Sync returns a Snapshot with all that came before the Watcher's last barrier.
func (c *Catalog) Sync() *Snapshot {
	return c.snapshotAfter(c.lookAroundUnlessWatched, func() error {
		err := c.catchUp(".")
		if err == nil && !disk.SameText(c.tree.File(settings.IgnoreFile), c.filter.ignoreFile) {
			c.refilter()
		}
		return err
	})
}

// lookAroundUnlessWatched spares each read of the prompt two calls to stat. Where events cover the whole
// directory, the mirror has the ignore file, and itself refuses a directory that has come to lead into the mount.
func (c *Catalog) lookAroundUnlessWatched() error {
	if c.Kind == rule.Project || c.filter.mayWithhold() || !c.tree.Found() || c.tree.NeedsPolling() {
		return c.lookAround()
	}
	return nil
}

// CatchUp is Sync for one folder, for the sake of its events.
func (c *Catalog) CatchUp(folder string) {
	_, _ = visit(c, func() error { return c.catchUp(folder) })
}

// Recheck returns a Snapshot in which these files are up to date, and the others are as last seen.
func (c *Catalog) Recheck(files []string) *Snapshot {
	if last := c.Last(); last.Err != nil {
		return last
	}
	return c.snapshotAfter(c.lookAround, func() error {
		for _, file := range files {
			c.tree.Check(file)
		}
		return nil
	})
}

// Last returns the newest Snapshot that was taken.
func (c *Catalog) Last() *Snapshot { return c.last.Load() }

func (c *Catalog) snapshotAfter(prepare, update func() error) *Snapshot {
	snapshot, err := visitAfter(c, prepare, func() *Snapshot { return c.publish(c.explain(update())) })
	if err == nil {
		return snapshot
	}
	return c.failed(err)
}

// Failing returns the last Snapshot, with a cause that the caller knows the directory to be unreadable for.
func (c *Catalog) Failing(cause error) *Snapshot { return c.failed(c.explain(cause)) }

func (c *Catalog) failed(err error) *Snapshot {
	last := c.Last()
	if sameError(last.Err, err) {
		return last
	}
	failed := *last
	failed.Err = err
	c.last.CompareAndSwap(last, &failed)
	c.Stir()
	return &failed
}

func (c *Catalog) catchUp(within string) error {
	const attempts = 3 // see mirror.Tree.Vanished
	wasThere := c.tree.Found()
	err := c.tree.Sync(within)
	for i := 1; i < attempts && c.tree.Vanished() && err == nil; i++ {
		c.Watcher.Barrier()
		err = c.tree.Sync(within)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) && wasThere && !c.tree.Renamed():
		c.takeBackRemovals()
	case err == nil && c.Found != nil && c.tree.Found() && (!c.loaded || c.tree.Optional):
		c.tree.Optional = false
		c.Found()
	}
	c.loaded = c.loaded || err == nil
	return err
}

func (c *Catalog) publish(err error) *Snapshot {
	if c.settings == nil && c.Kind == rule.Global {
		c.settings = settings.From(c.tree.File)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	last := c.Last()
	if !c.stale && last.Loaded == c.loaded && last.Exists == c.tree.Found() && last.Settings == c.settings && sameError(last.Err, err) &&
		maps.EqualFunc(last.Gaps, c.tree.Gaps(), sameError) {
		return last
	}
	next := &Snapshot{Rules: last.Rules, Settings: c.settings, Gaps: maps.Clone(c.tree.Gaps()), Err: err, Loaded: c.loaded, Exists: c.tree.Found()}
	if c.stale {
		next.Rules, c.stale = slices.Clone(c.shown.Sorted()), false
	}
	c.last.Store(next)
	c.Stir()
	return next
}

func sameError(a, b error) bool {
	return a == nil && b == nil || a != nil && b != nil && a.Error() == b.Error()
}
