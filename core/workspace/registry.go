package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

const (
	// unreadLife is how long a workspace that holds nothing of the user's stays listed after a read.
	unreadLife = 30 * 24 * time.Hour
	// stampGap spares most reads a write.
	stampGap = time.Hour
)

// A Registry is safe for concurrent use.
type Registry struct {
	State      disk.State
	Projects   *Projects
	Mountpoint func() string

	gates disk.Gates
	met   sync.Map // roots by name: a workspace can be reached before anything is stored of it
	read  sync.Map // by name, when this process last recorded a read
}

// RulesDir returns the directory that holds a workspace's private rules.
func (r *Registry) RulesDir(w Workspace) string { return r.State.Path(w.Key(), "rules") }

// Named returns a workspace that is stored, or that this process has met.
func (r *Registry) Named(name string) (Workspace, bool) {
	if root, met := r.met.Load(name); met {
		return Workspace{root.(string), name}, true
	}
	if filepath.Base(name) != name || !filepath.IsLocal(name) {
		return Workspace{}, false
	}
	if w := At(r.State.Read(Folder + "/" + name + "/directory")); w.Name == name {
		return r.meet(w), true
	}
	return Workspace{}, false
}

func (r *Registry) meet(w Workspace) Workspace {
	r.met.Store(w.Name, w.Root)
	return w
}

// List returns the names of the workspaces that have rules or moves of their own, or were read of late.
func (r *Registry) List() []string {
	names := slices.DeleteFunc(r.State.List(Folder), func(name string) bool {
		w, ok := r.Named(name)
		return !ok || !r.readOfLate(w) && !r.HasOwn(w)
	})
	r.read.Range(func(name, when any) bool {
		if time.Since(when.(time.Time)) < stampGap { // the record of it may be on its way, or have failed
			names = append(names, name.(string))
		}
		return true
	})
	slices.Sort(names)
	return slices.Compact(names)
}

func (r *Registry) readOfLate(w Workspace) bool {
	info, err := os.Stat(r.State.Path(w.Key(), "directory"))
	return err == nil && time.Since(info.ModTime()) < unreadLife
}

// HasOwn reports whether a workspace has rules or moves of its own.
func (r *Registry) HasOwn(w Workspace) bool {
	return r.State.Has(w.Key()+"/"+MovesFile) || len(r.State.List(w.Key()+"/rules")) > 0
}

// Swallowed returns the former workspaces that have private rules and are now a part of another, as after `git init` above them.
func (r *Registry) Swallowed(by Workspace) (swallowed []Workspace) {
	for _, name := range r.State.List(Folder) {
		w, known := r.Named(name)
		if known && w != by && disk.Within(by.Root, w.Root) && holdsRule(r.RulesDir(w)) && r.Of(w.Root).Workspace == by {
			swallowed = append(swallowed, w)
		}
	}
	return swallowed
}

func holdsRule(dir string) (found bool) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		if found = rule.IsName(filepath.Base(path)); found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// WithMoves returns the keys of the workspaces that have a MovesFile.
func (r *Registry) WithMoves() (keys []string) {
	for _, name := range r.State.List(Folder) {
		if key := (Workspace{Name: name}).Key(); r.State.Has(key + "/" + MovesFile) {
			keys = append(keys, key)
		}
	}
	return keys
}

// OfMovesFile returns the workspace whose MovesFile is at a resolved path.
func (r *Registry) OfMovesFile(path string) (Workspace, bool) {
	w, found := r.Named(filepath.Base(filepath.Dir(path)))
	return w, found && path == disk.Resolve(r.State.Path(w.Key(), MovesFile))
}

// Make stores a workspace for good, before it gets a rule or a move.
func (r *Registry) Make(w Workspace) error {
	if err := r.State.Write(w.Key()+"/directory", w.Root); err != nil {
		return err
	}
	return r.State.MakeDir(w.Key() + "/rules")
}

// Read notes that a workspace's prompt was read. It returns the write that records this, or nil if none is due.
func (r *Registry) Read(w Workspace) (record func()) {
	now := time.Now()
	if last, ok := r.read.Load(w.Name); ok && now.Sub(last.(time.Time)) < stampGap {
		return nil
	}
	r.read.Store(w.Name, now)
	return func() {
		if os.Chtimes(r.State.Path(w.Key(), "directory"), now, now) != nil {
			r.State.Hint(w.Key()+"/directory", w.Root)
			r.prune()
		}
	}
}

// prune forgets, at most once a day, the workspaces that were only ever read, and long ago.
func (r *Registry) prune() {
	today := time.Now().Format(time.DateOnly)
	if r.State.Read("workspaces.pruned") == today {
		return
	}
	r.State.Hint("workspaces.pruned", today)
	for _, name := range r.State.List(Folder) {
		if w := (Workspace{Name: name}); !r.readOfLate(w) && slices.Equal(r.State.List(w.Key()), []string{"directory"}) {
			_ = os.Remove(r.State.Path(w.Key(), "directory"))
			_ = os.Remove(r.State.Path(w.Key()))
		}
	}
}
