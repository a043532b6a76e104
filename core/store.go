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

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/draft"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/notes"
	"rulesfs/core/internal/probe"
	"rulesfs/core/internal/project"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/state"
	"rulesfs/core/internal/store"
	"rulesfs/core/internal/view"
	"rulesfs/core/internal/watch"
	"rulesfs/core/internal/workspace"
	"rulesfs/core/message"
)

// MaxFileSize is the size of the largest file that can be saved.
const MaxFileSize = disk.MaxFile

// Errors for input past a limit.
var (
	ErrTooLarge = fault.ErrTooLarge
	ErrTooMany  = fault.ErrTooMany
)

// Options say how to open a Store.
type Options struct {
	// Watch suits a long-running process: reads cost a barrier instead of a scan,
	// and versions that are replaced from outside go to history.
	Watch bool
	// Log takes the failures that have no caller to return to.
	Log *log.Logger
}

// A Store is one rules directory, with its settings, scopes and history. It is safe for concurrent use.
type Store struct {
	dir     string
	state   state.Dir
	options Options
	global  *Scope
	served  atomic.Pointer[string] // the mountpoint, if this process serves it

	writer     *store.Store
	desk       *draft.Desk
	notes      *notes.Book
	projects   *project.Registry
	workspaces *workspace.Registry
	watcher    *watch.Watcher
	files      probe.Cache
	prompts    view.Cache
	top        atomic.Pointer[topPrompt]
	watchlists view.Memo[string]
	leftOut    view.Memo[leftOut]
	links      view.Memo[map[Folder][]Link]
	news       news
	chores     chores

	mu     sync.Mutex
	scopes map[string]*Scope // by key
}

// Open returns the Store for a rules directory, which need not exist yet. It reads no rules.
func Open(dir string, options Options) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	stateDir, err := state.For(dir)
	if err != nil {
		return nil, err
	}
	if options.Log == nil {
		options.Log = log.New(io.Discard, "", 0)
	}
	s := &Store{dir: dir, state: stateDir, options: options, writer: store.New(stateDir), scopes: map[string]*Scope{}}
	s.writer.Watching = options.Watch
	s.news.wake = make(chan struct{}, 1)
	s.notes = &notes.Book{State: stateDir, Log: options.Log, Stir: s.news.changed, Tidy: options.Watch}
	s.desk = draft.NewDesk(s.writer, s.notes, s.news.report)
	s.desk.Moving = s.followRenames
	s.projects = &project.Registry{State: stateDir, GlobalDir: dir, Mountpoint: s.Mountpoint}
	s.workspaces = &workspace.Registry{State: stateDir, Projects: s.projects, Mountpoint: s.Mountpoint}
	if options.Watch {
		s.watcher = watch.New(s.news.stir)
	}
	if stateDir.PredatesFolders() {
		_ = s.writer.Locked(s.upgrade) // reading rules must work where nothing can be written
	}
	_, err = os.Lstat(dir)
	s.global = s.scope(catalog.Config{
		Key: state.GlobalScope, Kind: rule.Global, Dir: dir, Guard: s.outsideMount,
		InUse: !errors.Is(err, fs.ErrNotExist) || stateDir.Owner() != "",
		Make:  func() error { return disk.MakeDir(dir, 0o755) },
		// Reading rules must work where nothing can be written.
		Found: func() { s.later(func() { _ = stateDir.Claim(dir) }) },
	})
	return s, nil
}

// Close finishes removals that were waiting, puts unsaved drafts into history, and ends all watches.
func (s *Store) Close() {
	s.desk.Close()
	s.chores.wait()
	s.watcher.Close()
}

// Dir returns the rules directory.
func (s *Store) Dir() string { return s.dir }

// StateDir returns the private directory that holds history, sessions and trust.
func (s *Store) StateDir() string { return string(s.state) }

// Global returns the scope of the rules directory itself.
func (s *Store) Global() *Scope { return s.global }

// about names the file that an error is about.
func about[Name ~string](name Name, err error) error {
	if err == nil {
		return nil
	}
	return message.About.With(prompt.Inline(string(name)), fault.Cause(err))
}
