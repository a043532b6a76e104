package core

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"math"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/guard"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/session"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// Options say how to open Rules.
type Options struct {
	// Watch suits a long-running process: reads wait for events instead of scanning,
	// and versions that other programs replace go to history.
	Watch bool
	// Log takes the failures that have no caller to return to.
	Log *log.Logger
}

// Rules is one rules directory, with its settings, scopes and history. It is safe for concurrent use.
type Rules struct {
	// StaleCopy is told of a change that is stored, but that a plain copy of the prompt could not follow.
	StaleCopy func(error)
	// Switches returns the agents' files by which their hooks can be taken away. It may be nil.
	Switches func() []guard.Switch

	dir     string
	state   disk.State
	options Options
	global  *Scope

	writer     *store.Store
	saves      *save.Saves
	notes      *save.Notes
	projects   *workspace.Projects
	workspaces *workspace.Registry
	watcher    *catalog.Watcher
	news       news

	served    atomic.Pointer[string]        // the mountpoint, if this process serves it
	heldCopy  atomic.Pointer[plainCopy]     // see HoldCopy
	lastWrite atomic.Pointer[chan struct{}] // closed when all that was left for later is written

	files   *workspace.Files
	prompts prompt.Cache[*prompt.Rendering]
	top     atomic.Pointer[topPrompt]
	leftOut prompt.Cache[leftOut]
	links   prompt.Cache[map[Tier][]Link]

	mu     sync.Mutex
	scopes map[string]*Scope // by key
}

// Open returns the Rules of a directory, which need not exist yet. It reads no rules.
func Open(dir string, options Options) (*Rules, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	state, err := disk.StateFor(dir)
	if err != nil {
		return nil, err
	}
	options.Log = cmp.Or(options.Log, log.New(io.Discard, "", 0))
	rs := &Rules{dir: dir, state: state, options: options, writer: store.New(state), scopes: map[string]*Scope{}}
	rs.writer.Watching = options.Watch
	rs.files = workspace.NewFiles(rs.state)
	// These are small, so that a walk of every workspace does not fill memory.
	rs.prompts = prompt.NewCache[*prompt.Rendering](64)
	rs.leftOut, rs.links = prompt.NewCache[leftOut](8), prompt.NewCache[map[Tier][]Link](8)
	rs.news.woken, rs.news.places = make(chan struct{}, 1), map[save.Place]bool{}
	rs.notes = &save.Notes{State: state, Log: options.Log, Changed: rs.news.changed, Tidy: options.Watch}
	rs.saves = save.New(rs.writer, rs.notes, rs.news.changedAt)
	owners := &workspace.Owners{State: state}
	rs.projects = &workspace.Projects{Owners: owners, GlobalDir: dir, Mountpoint: rs.Mountpoint}
	rs.projects.HadOwn = func(p workspace.Project) bool { return rs.approvedOf(p).HasOwn() }
	rs.workspaces = &workspace.Registry{Owners: owners, Projects: rs.projects, Mountpoint: rs.Mountpoint}
	if options.Watch {
		rs.watcher = catalog.NewWatcher(rs.news.wake)
	}
	_, err = os.Lstat(dir)
	rs.global = rs.scope(catalog.Config{
		Key: disk.GlobalScope, Kind: rule.Global, Dir: dir, Guard: rs.outsideMount,
		InUse:   !errors.Is(err, fs.ErrNotExist) || state.Owner() != "",
		Make:    func() error { return disk.MakeDir(dir, 0o755) },
		OnFound: func() { rs.later(func() { _ = state.Claim(dir) }) },
	})
	if !owners.IsUpgraded() || state.PredatesFolders() { // it may fail: reading must work where nothing can be written
		rs.workspaces.Upgrade(rs.upgradeState)
	}
	return rs, nil
}

// Close finishes removals that were waiting, puts unsaved drafts into history, and ends all watches.
func (rs *Rules) Close() {
	rs.saves.Close()
	rs.awaitWrites()
	rs.watcher.Close()
}

// Dir returns the rules directory.
func (rs *Rules) Dir() string { return rs.dir }

// Global returns the scope of the rules directory itself.
func (rs *Rules) Global() *Scope { return rs.global }

// State returns the private directory that holds history, sessions and trust.
func (rs *Rules) State() disk.State { return rs.state }

// StateHome returns the XDG_STATE_HOME under which another process would find the same state.
func (rs *Rules) StateHome() string { return filepath.Dir(filepath.Dir(string(rs.state))) }

// LogPath returns the file in which the daemon gives the cause of each call that it refuses.
func (rs *Rules) LogPath() string { return rs.state.Path("daemon.log") }

// Command returns a rulesfs command on these rules, for the user to paste.
func (rs *Rules) Command(args ...string) string { return disk.Command(rs.dir, args...) }

// Prepare makes the rules directory and the state directory if they are new, and clears what a crash left.
// It fails only if the rules cannot be read: a disk that takes no writes must not stop that.
func (rs *Rules) Prepare() error {
	_ = rs.state.Create()
	_ = rs.global.catalog.Open()
	if err := rs.global.sync().Err; err != nil {
		return err
	}
	rs.awaitWrites()
	if rs.options.Watch {
		go session.Prune(rs.state, math.MaxInt) // hooks take only a few at a time
	}
	rs.global.recoverSaved()
	_ = rs.writer.Locked(func() error {
		rs.global.catalog.Sweep()
		gate := disk.NewGate()
		for _, p := range rs.projects.Trusted() {
			_, _ = disk.Through(gate, true, func() bool {
				disk.Sweep(p.RulesDir())
				return true
			})
		}
		return rs.upgrade() // of the directories that were out of reach until now
	})
	return nil
}

// CheckStorage returns an error for each directory, of the rules and of the state, that could not take a save now.
func (rs *Rules) CheckStorage() (troubles []error) {
	if err := rs.global.sync().Err; errors.Is(err, fs.ErrNotExist) {
		troubles = append(troubles, err)
	}
	check := func(what, path string) {
		var room disk.Room
		defer room.Free()
		dir := disk.Nearest(path)
		err, trouble := disk.Writable(dir), "is read-only"
		if err == nil {
			err, trouble = room.Reserve(dir, 16<<10), "is full"
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			troubles = append(troubles, fmt.Errorf("the %s directory %s %s (%w), so no change can be saved",
				what, disk.Display(path), trouble, cmp.Or(message.Cause(errors.Unwrap(err)), err)))
		}
	}
	check("rules", rs.dir)
	check("state", string(rs.state))
	return troubles
}

// later does a write that no reader should wait for: in the background, and in order. A command does it at once.
func (rs *Rules) later(write func()) {
	if !rs.options.Watch {
		write()
		return
	}
	done := make(chan struct{})
	before := rs.lastWrite.Swap(&done)
	go func() {
		defer close(done)
		if before != nil {
			<-*before
		}
		write()
	}()
}

// awaitWrites waits for all that was left for later.
func (rs *Rules) awaitWrites() {
	if last := rs.lastWrite.Load(); last != nil {
		<-*last
	}
}

// about names the file that an error is about.
func about[Name ~string](name Name, err error) error {
	if err == nil {
		return nil
	}
	return message.About.With(message.Inline(string(name)), message.Cause(err))
}
