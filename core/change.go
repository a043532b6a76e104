package core

import (
	"errors"
	"io/fs"
	"path/filepath"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/store"
)

func (sc *Scope) storeDir() store.Dir {
	return store.Dir{Scope: sc.key, Path: sc.Dir(), Guard: sc.files.Guard}
}

// makeDir makes a directory that was never in use. One that has vanished is not made again behind
// the user's back, since that would turn an unmounted disk into "no rules".
func (sc *Scope) makeDir() error {
	if err := sc.reachable(); err != nil {
		return err
	}
	if sc.kind == prompt.Session {
		return sc.store.state.MakeDir(filepath.Join(sc.key, "rules"))
	}
	if sc.files.Optional {
		return disk.MakeDir(sc.Dir(), 0o755)
	}
	if err := disk.Writable(sc.Dir()); errors.Is(err, fs.ErrNotExist) {
		return sc.dirError(err)
	}
	return nil
}

// change runs f as part of step, and then reads the rules that it touches again, as this Store's own work.
func (s *Store) change(step *Step, touched []Rule, f func(*store.Tx) error) error {
	var paths []string
	for _, r := range touched {
		if err := r.Scope.makeDir(); err != nil {
			return err
		}
		paths = append(paths, r.path())
	}
	err := s.writer.Change(&step.step, paths, f)
	s.reload(touched...)
	return err
}

func (s *Store) reload(rules ...Rule) {
	s.writing = true
	defer func() { s.writing = false }()
	for _, r := range rules {
		r.Scope.files.Reload(r.file())
	}
}

// create is change for a file whose name can only be chosen under the lock.
func (sc *Scope) create(step *Step, f func(*store.Tx) error) error {
	if err := sc.makeDir(); err != nil {
		return err
	}
	return sc.store.writer.Change(&step.step, nil, f)
}
