// Package catalog presents one rules directory as immutable snapshots, and its changes as events.
//
// A Catalog has two locks. Its gate guards the mirror, and is held while its own directory is read,
// never while anything is written. Its mutex guards what was parsed, and is never held over any I/O.
package catalog

import (
	"cmp"
	"errors"
	"io/fs"
	"sync"
	"sync/atomic"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
	"rulesfs/core/settings"
)

// Config says what a Catalog is of.
type Config struct {
	Key     string // the scope's folder in the state directory
	Kind    rule.Scope
	State   disk.State // has what the upgrade withholds; with "", nothing is
	Dir     string
	Guard   disk.Guard // of every link, and of a project's directory itself
	Watcher *Watcher
	// Origin is, for a project, the one whose withheld folders count: itself, or for a worktree's, that of the main checkout.
	Origin struct{ Key, Root string }
	// InUse says that the directory was there once, so that it is an error for it to be missing, and not "no rules".
	InUse bool
	Make  func() error // makes the directory, if it is not InUse
	Found func()       // if set, is called when the directory is first seen, which makes it InUse
	// Heard is called for each change to a rule after the first read. It must neither block nor call Sync or Check.
	Heard func(*Catalog, Event)
	Stir  func() // is called when the next Snapshot will differ
}

// A Catalog is safe for concurrent use.
type Catalog struct {
	Config

	gate    *disk.Gate
	aside   *disk.Gate  // for looks at the directory that need no mirror
	mayHang atomic.Bool // it reaches beyond a local directory of the user's own
	polled  atomic.Bool
	last    atomic.Pointer[Snapshot]

	// Guarded by gate.
	tree     Tree
	loaded   bool
	settings *settings.InForce // nil when out of date
	removals removals
	filter   filter

	mu       sync.Mutex
	entries  map[string]Entry // by file
	census   census           // of entries
	shown    rule.Index       // entries, but for those that are held
	holds    map[string]*Hold
	expected map[string]int // files that this process is changing
	stale    bool           // shown differs from the last Snapshot
}

// An Entry is a file and the rule in it. The zero Entry stands for none.
type Entry struct {
	File *disk.File
	Rule *rule.Rule
}

// New returns a Catalog, and reads nothing yet.
func New(config Config) *Catalog {
	c := &Catalog{
		Config: config, gate: disk.NewGate(), aside: disk.NewGate(),
		entries: map[string]Entry{}, census: census{}, holds: map[string]*Hold{}, expected: map[string]int{},
	}
	c.tree = Tree{
		Path: c.Dir, Accept: c.accepts, Enter: c.enters, Guard: c.Guard, Watcher: c.Watcher,
		Optional: !c.InUse, Changed: c.fileChanged, Progress: c.gate.Progress,
	}
	if c.State != "" && (c.Kind == rule.Global || c.Kind == rule.Project) {
		c.filter.project = c.Origin.Root
		c.filter.record = &WithheldRecord{State: c.State, Key: cmp.Or(c.Origin.Key, c.Key)}
	}
	c.mayHang.Store(c.Kind == rule.Project)
	c.last.Store(&Snapshot{})
	return c
}

func (c *Catalog) accepts(file string) bool {
	return rule.IsFile(file) && !c.filter.ignores(file) || file == settings.IgnoreFile || c.Kind == rule.Global && settings.IsFile(file)
}

func (c *Catalog) enters(folder string) bool {
	return rule.IsFolder(folder) && c.filter.refusal(folder) == nil || folder == settings.Dir
}

// visit runs work on the mirror. It fails if the directory is out of bounds, or does not answer.
func visit[T any](c *Catalog, work func() T) (T, error) { return visitAfter(c, c.lookAround, work) }

// lookAround asks the disk whether the directory may be read, and what to keep out of it.
func (c *Catalog) lookAround() error {
	err := c.reachable()
	if err == nil {
		c.refilter()
	}
	return err
}

func visitAfter[T any](c *Catalog, prepare func() error, work func() T) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	o, err := disk.Through(c.gate, c.mayHang.Load(), func() (o outcome) {
		if o.err = prepare(); o.err == nil {
			o.value = work()
		}
		c.polled.Store(o.err != nil || c.tree.NeedsPolling() || c.Kind == rule.Global && !c.tree.Found())
		c.mayHang.Store(c.Kind == rule.Project || c.Watcher != nil && c.tree.NeedsPolling())
		return o
	})
	if err == nil {
		err = o.err
	}
	return o.value, c.explain(err)
}

// reachable refuses a rules directory that is itself a link to where no rule may link.
func (c *Catalog) reachable() error {
	if c.Kind == rule.Project {
		return c.Guard(disk.Resolve(c.Dir))
	}
	if _, err := disk.Stat(c.Dir); errors.Is(err, disk.ErrOwnMount) {
		return err
	}
	return nil
}

func (c *Catalog) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return message.Is(err, message.RulesDirVanished.With(disk.Tilde(c.Dir)))
	default:
		return message.Is(err, message.RulesDirUnreadable.With(disk.Tilde(c.Dir), message.Cause(err)))
	}
}

// NeedsPolling reports whether a change could come without an event.
func (c *Catalog) NeedsPolling() bool { return c.polled.Load() }

// Rest gives up the watches. The next read scans the directory again.
func (c *Catalog) Rest() {
	_, _ = disk.Through(c.gate, false, func() bool {
		c.tree.Close()
		return true
	})
}
