package core

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/mirror"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/rule"
)

// A Scope is one directory of rules: the global one, a project's or a session's.
type Scope struct {
	store *Store
	key   string // its folder in the state directory
	kind  string
	root  string // of a project

	files      mirror.Dir
	parsed     map[string]*rule.Rule // what is on disk, by file
	shown      rule.Index            // what the prompt has: parsed, but for the drafts that hold it back
	drafts     map[string]*Draft     // by file
	notes      map[string]note       // by rule name
	renderings map[View]*rendering
	err        error     // why the directory cannot be read now
	loaded     bool      // it could be read at some time
	asked      time.Time // when it was last handed out
}

func (s *Store) scope(key, kind, dir string, guard disk.Guard) *Scope {
	if sc := s.scopes[key]; sc != nil {
		sc.asked = time.Now()
		return sc
	}
	sc := &Scope{
		store: s, key: key, kind: kind, parsed: map[string]*rule.Rule{}, drafts: map[string]*Draft{},
		notes: map[string]note{}, renderings: map[View]*rendering{}, asked: time.Now(),
	}
	sc.files = mirror.Dir{Path: dir, Accept: rule.IsFile, Guard: guard, Watcher: s.watcher, Optional: true, Changed: sc.fileChanged}
	s.scopes[key] = sc
	return sc
}

// Dir returns the real directory that holds the scope's rules.
func (sc *Scope) Dir() string { return sc.files.Path }

// MountPath returns the scope's place in a mount: ".", "projects/NAME" or "sessions/ID".
func (sc *Scope) MountPath() string {
	if sc.kind == prompt.Global {
		return "."
	}
	return sc.key
}

// ScratchDir returns where the files that are not rules are kept, laid out as in the mount. It need not exist.
func (sc *Scope) ScratchDir() string { return sc.store.state.Path(sc.key, "scratch") }

func (sc *Scope) sync() (again bool) {
	if sc.kind == prompt.Project { // the mirror itself stays out of the mount
		if sc.err = sc.reachable(); sc.err != nil {
			return false
		}
	}
	again, err := sc.files.Sync()
	if sc.err = nil; err != nil {
		sc.err = sc.dirError(err)
		return false
	}
	if sc.kind == prompt.Global && sc.files.Found() && (!sc.loaded || sc.files.Optional) {
		sc.store.markInUse()
	}
	sc.loaded = true
	return again
}

// reachable refuses a rules directory that is itself a link to where no rule may link.
func (sc *Scope) reachable() error {
	if sc.kind == prompt.Project {
		return about(disk.Display(sc.Dir()), sc.files.Guard(disk.Resolve(sc.Dir())))
	}
	if _, err := disk.Stat(sc.Dir()); errors.Is(err, disk.ErrOwnMount) {
		return sc.dirError(err)
	}
	return nil
}

func (sc *Scope) dirError(err error) error {
	dir := DisplayPath(sc.Dir())
	if errors.Is(err, fs.ErrNotExist) {
		return fault.New(err, "the rules directory %s has vanished; restore it, or make it again with mkdir to start afresh", dir)
	}
	return fault.New(err, "the rules directory %s cannot be read: %v", dir, fault.Cause(err))
}

// check returns a file as it is on disk now, or nil.
func (sc *Scope) check(file string) *disk.File {
	if sc.reachable() != nil {
		return sc.files.File(file)
	}
	return sc.files.Check(file)
}

// fileChanged is how every change, from outside or not, enters memory.
func (sc *Scope) fileChanged(file string, old, now *disk.File) {
	s := sc.store
	before, after := sc.parsed[file], parse(file, now)
	if after == nil {
		delete(sc.parsed, file)
	} else {
		sc.parsed[file] = after
	}
	if d := sc.drafts[file]; d != nil && !s.writing {
		d.overtake(now, before, after)
	}
	sc.show(file)
	if !s.options.Watch || s.writing || !sc.loaded {
		return
	}
	for _, r := range []*rule.Rule{before, after} {
		if r != nil {
			s.report(sc.addressOf(r))
		}
	}
	if before != nil && after != nil && before.Tier < after.Tier && !after.HasPriority && after.Body != before.Body && after.Body != "" {
		sc.addNote(after.Name, fmt.Sprintf("an edit dropped its priority line, so it moved from %s/ to %s/", before.Tier, after.Tier))
	}
	if old != nil && old.Data != "" {
		if _, err := s.writer.History.Keep(sc.key, rule.NameOf(file), old.Data, old.Changed(), false); err != nil {
			s.options.Log.Printf("cannot keep the version that was replaced from outside: %v", about(file, err))
		}
	}
}

// show passes a file on to the prompt.
func (sc *Scope) show(file string) {
	r := sc.parsed[file]
	if d := sc.drafts[file]; d != nil && d.holding {
		r = parse(file, d.held)
	}
	sc.shown.Set(file, r)
	sc.store.changed()
}

func parse(file string, f *disk.File) *rule.Rule {
	switch {
	case f == nil:
		return nil
	case f.Err != nil:
		return rule.Unreadable(file, f.Err)
	}
	return rule.Parse(file, f.Data)
}
