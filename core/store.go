package core

import (
	"errors"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/save"
	"rulesfs/core/store"
	"rulesfs/core/workspace"
)

// Options say how to open a Store.
type Options struct {
	// Watch suits a long-running process: reads cost a barrier instead of a scan,
	// and versions that are replaced from outside go to history.
	Watch bool
	// Log takes the failures that have no caller to return to.
	Log *log.Logger
}

// A Rules is one rules directory, with its settings, scopes and history. It is safe for concurrent use.
type Rules struct {
	// StaleCopy hears of a change that is stored, but that a plain copy of the prompt could not follow.
	StaleCopy func(error)

	dir     string
	state   disk.State
	options Options
	global  *Scope
	served  atomic.Pointer[string] // the mountpoint, if this process serves it

	writer     *store.Store
	desk       *save.Saves
	notes      *save.Notes
	projects   *workspace.Projects
	workspaces *workspace.Registry
	watcher    *catalog.Watcher
	files      workspace.Files
	prompts    prompt.Cache
	top        atomic.Pointer[topPrompt]
	leftOut    prompt.Memo[leftOut]
	links      prompt.Memo[map[Tier][]Link]
	news       news
	chores     chores

	mu     sync.Mutex
	scopes map[string]*Scope // by key
}

// Open returns the Store for a rules directory, which need not exist yet. It reads no rules.
func Open(dir string, options Options) (*Rules, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	stateDir, err := disk.StateFor(dir)
	if err != nil {
		return nil, err
	}
	if options.Log == nil {
		options.Log = log.New(io.Discard, "", 0)
	}
	rs := &Rules{dir: dir, state: stateDir, options: options, writer: store.New(stateDir), scopes: map[string]*Scope{}}
	rs.writer.Watching = options.Watch
	rs.news.wake = make(chan struct{}, 1)
	rs.notes = &save.Notes{State: stateDir, Log: options.Log, Stir: rs.news.changed, Tidy: options.Watch}
	rs.desk = save.New(rs.writer, rs.notes, rs.news.report)
	rs.desk.Moving = rs.followRenames
	rs.projects = &workspace.Projects{State: stateDir, GlobalDir: dir, Mountpoint: rs.Mountpoint}
	rs.workspaces = &workspace.Registry{State: stateDir, Projects: rs.projects, Mountpoint: rs.Mountpoint}
	if options.Watch {
		rs.watcher = catalog.NewWatcher(rs.news.stir)
	}
	if stateDir.PredatesFolders() {
		_ = rs.writer.Locked(rs.upgrade) // reading rules must work where nothing can be written
	}
	_, err = os.Lstat(dir)
	rs.global = rs.scope(catalog.Config{
		Key: disk.GlobalScope, Kind: rule.Global, Dir: dir, Guard: rs.outsideMount,
		InUse: !errors.Is(err, fs.ErrNotExist) || stateDir.Owner() != "",
		Make:  func() error { return disk.MakeDir(dir, 0o755) },
		// Reading rules must work where nothing can be written.
		Found: func() { rs.later(func() { _ = stateDir.Claim(dir) }) },
	})
	return rs, nil
}

// Close finishes removals that were waiting, puts unsaved drafts into history, and ends all watches.
func (rs *Rules) Close() {
	rs.desk.Close()
	rs.chores.wait()
	rs.watcher.Close()
}

// Dir returns the rules directory.
func (rs *Rules) Dir() string { return rs.dir }

// StateDir returns the private directory that holds history, sessions and trust.
func (rs *Rules) StateDir() string { return string(rs.state) }

// Global returns the scope of the rules directory itself.
func (rs *Rules) Global() *Scope { return rs.global }

// about names the file that an error is about.
func about[Name ~string](name Name, err error) error {
	if err == nil {
		return nil
	}
	return message.About.With(message.Inline(string(name)), message.Cause(err))
}
