package core

import (
	"io/fs"
	"strings"
	"sync/atomic"
	"time"

	"rulesfs/core/internal/catalog"
	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/relevance"
	"rulesfs/core/internal/rule"
	"rulesfs/core/internal/session"
	"rulesfs/core/internal/view"
	"rulesfs/core/internal/workspace"
)

// A Scope is one directory of rules: the global one, a project's, a workspace's or a session's.
type Scope struct {
	store *Store
	rules *catalog.Catalog
	shown string // its directory, as prompts name it

	asked atomic.Int64 // when it was last read, in seconds
	last  atomic.Pointer[version]
	order workspace.OrderReader
	sieve relevance.Sieve
}

func (s *Store) scope(config catalog.Config) *Scope {
	s.mu.Lock()
	defer s.mu.Unlock()
	sc := s.scopes[config.Key]
	if sc == nil || sc.Dir() != config.Dir {
		config.State = s.state
		if config.Watcher, config.Stir = s.watcher, s.news.changed; s.options.Watch {
			config.Heard = s.heard
		}
		sc = &Scope{store: s, rules: catalog.New(config), shown: disk.Display(config.Dir)}
		s.scopes[config.Key] = sc
	}
	sc.asked.Store(time.Now().Unix())
	return sc
}

// Dir returns the real directory that holds the scope's rules.
func (sc *Scope) Dir() string { return sc.rules.Dir }

// MountPath returns the scope's place in a mount: ".", "projects/NAME", "workspaces/NAME" or "sessions/ID".
func (sc *Scope) MountPath() string {
	if sc.rules.Kind == rule.Global {
		return "."
	}
	return sc.rules.Key
}

// ScratchDir returns where the files that are not rules are kept, laid out as in the mount. It need not exist.
func (sc *Scope) ScratchDir() string { return sc.store.state.Path(sc.rules.Key, "scratch") }

func (sc *Scope) sync() *catalog.Snapshot {
	sc.store.watcher.Barrier()
	return sc.rules.Sync()
}

func (sc *Scope) layer(snapshot *catalog.Snapshot) view.Layer {
	return view.Layer{Key: sc.rules.Key, Scope: sc.rules.Kind, Dir: sc.shown, Snapshot: snapshot}
}

// ScopeAt returns the trusted project, workspace or session that has this MountPath. It looks into no project's directory.
func (s *Store) ScopeAt(mountPath string) (*Scope, error) {
	switch kind, name, _ := strings.Cut(mountPath, "/"); kind {
	case ".":
		return s.global, nil
	case "projects":
		if p, _ := s.projects.Named(name); p.Trusted {
			return s.projectScope(p), nil
		}
	case workspace.Folder:
		if w, found := s.workspaces.Named(name); found {
			return s.workspaceScope(w), nil
		}
	case "sessions":
		if found, err := session.Named(s.state, name); err == nil && found.Exists() {
			return s.sessionScope(found, nil)
		}
	}
	return nil, about(mountPath, fs.ErrNotExist)
}
