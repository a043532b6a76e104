package core

import (
	"io/fs"
	"strings"
	"sync/atomic"
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/disk"
	"rulesfs/core/prompt"
	"rulesfs/core/rule"
	"rulesfs/core/session"
	"rulesfs/core/workspace"
)

// A Scope is one directory of rules: the global one, a project's, a workspace's or a session's.
type Scope struct {
	rules   *Rules
	catalog *catalog.Catalog
	shown   string // its directory, as prompts name it

	asked atomic.Int64 // when it was last read, in seconds
	last  atomic.Pointer[version]
	order workspace.OrderReader
	sieve Sieve
}

func (rs *Rules) scope(config catalog.Config) *Scope {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	sc := rs.scopes[config.Key]
	if sc == nil || sc.Dir() != config.Dir {
		config.State = rs.state
		if config.Watcher, config.Stir = rs.watcher, rs.news.changed; rs.options.Watch {
			config.Heard = rs.heard
		}
		sc = &Scope{rules: rs, catalog: catalog.New(config), shown: disk.Tilde(config.Dir)}
		rs.scopes[config.Key] = sc
	}
	sc.asked.Store(time.Now().Unix())
	return sc
}

// Kind says whose rules these are.
func (sc *Scope) Kind() rule.Scope { return sc.catalog.Kind }

// Dir returns the real directory that holds the scope's rules.
func (sc *Scope) Dir() string { return sc.catalog.Dir }

// MountPath returns the scope's place in a mount: ".", "projects/NAME", "workspaces/NAME" or "sessions/ID".
func (sc *Scope) MountPath() string {
	if sc.catalog.Kind == rule.Global {
		return "."
	}
	return sc.catalog.Key
}

// ScratchDir returns where the files that are not rules are kept, laid out as in the mount. It need not exist.
func (sc *Scope) ScratchDir() string { return sc.rules.state.Path(sc.catalog.Key, "scratch") }

func (sc *Scope) sync() *catalog.Snapshot {
	sc.rules.watcher.Barrier()
	return sc.catalog.Sync()
}

func (sc *Scope) layer(snapshot *catalog.Snapshot) prompt.Layer {
	return prompt.Layer{Key: sc.catalog.Key, Scope: sc.catalog.Kind, Dir: sc.shown, Snapshot: snapshot}
}

// ScopeAt returns the trusted project, workspace or session that has this MountPath. It looks into no project's directory.
func (rs *Rules) ScopeAt(mountPath string) (*Scope, error) {
	switch kind, name, _ := strings.Cut(mountPath, "/"); kind {
	case ".":
		return rs.global, nil
	case "projects":
		if p, _ := rs.projects.Named(name); p.Trusted {
			return rs.projectScope(p), nil
		}
	case workspace.Folder:
		if w, found := rs.workspaces.Named(name); found {
			return rs.workspaceScope(w), nil
		}
	case "sessions":
		if found, err := session.Named(rs.state, name); err == nil && found.Exists() {
			return rs.sessionScope(found, nil)
		}
	}
	return nil, about(mountPath, fs.ErrNotExist)
}
