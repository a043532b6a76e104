package core

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"sync"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/state"
	"rulesfs/core/internal/store"
	"rulesfs/core/internal/watch"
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
	stirred chan struct{} // wakes Follow

	mu       sync.Mutex
	writer   *store.Store
	watcher  *watch.Watcher
	settings settingsDir
	scopes   map[string]*Scope // by key
	version  uint64            // counts changes to anything that a prompt or a listing depends on
	saveEnds chan struct{}     // closed and replaced when a save moves on
	writing  bool              // what the mirrors see now is this Store's own work
	outside  map[Rule]bool     // changed by others, and not yet reported by Follow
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
	s := &Store{
		dir: dir, state: stateDir, options: options, writer: store.New(stateDir), scopes: map[string]*Scope{},
		stirred: make(chan struct{}, 1), saveEnds: make(chan struct{}), outside: map[Rule]bool{},
	}
	if options.Watch {
		s.watcher = watch.New(s.stir)
	}
	s.settings.init(s)
	s.global = s.scope(state.GlobalScope, prompt.Global, dir, s.outsideMount)
	_, err = os.Lstat(dir)
	s.global.files.Optional = errors.Is(err, fs.ErrNotExist) && !stateDir.Has("rules-dir")
	return s, nil
}

// Close finishes removals that were waiting, puts unsaved drafts into history, and ends all watches.
func (s *Store) Close() {
	defer s.lock()()
	for _, sc := range s.scopes {
		for _, d := range sc.drafts {
			d.abandon()
		}
	}
	s.watcher.Close()
}

// Dir returns the rules directory.
func (s *Store) Dir() string { return s.dir }

// StateDir returns the private directory that holds history, sessions and trust.
func (s *Store) StateDir() string { return string(s.state) }

// Global returns the scope of the rules directory itself.
func (s *Store) Global() *Scope { return s.global }

// Mountpoint returns where the rules are or were last mounted, or "" if they never were.
func (s *Store) Mountpoint() string { return s.state.Mountpoint() }

// SetMountpoint records where the rules are mounted: a path with no symlinks.
// A watching Store is taken to serve that mount, and never again follows a link into it.
func (s *Store) SetMountpoint(dir string) error {
	if s.options.Watch {
		disk.Avoid(dir)
	}
	return s.state.SetMountpoint(dir)
}

// OtherRulesAt returns another rules directory that was last mounted at dir, or "".
func (s *Store) OtherRulesAt(dir string) string {
	if rival, found := s.state.Sibling("mountpoint", dir); found {
		return rival.Read("rules-dir")
	}
	return ""
}

// MakeStateDir makes the state directory if it is new.
func (s *Store) MakeStateDir() error { return s.state.Create() }

// Prepare makes the rules directory and the state directory if they are new, and clears what a crash left.
func (s *Store) Prepare() error {
	defer s.lock()()
	if err := s.state.Create(); err != nil {
		return err
	}
	if err := s.global.makeDir(); err != nil {
		return err
	}
	if s.catchUp(s.global); s.global.err != nil {
		return s.global.err
	}
	return s.writer.Locked(func() error {
		written := map[string]bool{s.dir: true, s.settings.files.Path: true}
		for _, f := range s.global.files.Files() {
			written[filepath.Dir(f.Real)] = true
		}
		for _, p := range s.Projects() {
			written[p.RulesDir()] = true
		}
		for dir := range written {
			disk.Sweep(dir)
		}
		return nil
	})
}

// lock takes the mutex, and returns what releases it.
func (s *Store) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// catchUp brings scopes up to date with every change that finished before the call.
func (s *Store) catchUp(scopes ...*Scope) {
	const attempts = 3 // see mirror.Dir.Sync
	for range attempts {
		s.watcher.Barrier()
		again := false
		for _, sc := range scopes {
			again = sc.sync() || again
		}
		if !again {
			break
		}
	}
	s.settings.sync()
}

// markInUse makes it an error from now on, in every process, for the rules directory to be missing.
func (s *Store) markInUse() {
	s.global.files.Optional = false
	_ = s.state.Write("rules-dir", s.dir) // reading rules must work where nothing can be written
}

// outsideMount is the guard of every scope.
func (s *Store) outsideMount(target string) error {
	if mountpoint := s.Mountpoint(); mountpoint != "" && disk.Within(mountpoint, target) {
		return disk.ErrOwnMount
	}
	return nil
}

func (s *Store) changed() {
	s.version++
	s.stir()
}

func (s *Store) stir() {
	select {
	case s.stirred <- struct{}{}:
	default:
	}
}

// about names the file that an error is about.
func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", prompt.Inline(name), fault.Cause(err))
}
