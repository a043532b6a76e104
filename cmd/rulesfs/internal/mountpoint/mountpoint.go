// Package mountpoint looks after the directory that rulesfs mounts on: what is mounted there,
// whether it may be used, and the plain copy of rendered.md that lies beneath the mount.
//
// A mount whose daemon is stopped blocks every call on it, and a dead one answers stat from the
// kernel's cache. So this package goes by the mount table, and touches a mount only under a deadline.
package mountpoint

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"rulesfs/core"
)

// Rendered is the name of the prompt, in the mount and beneath it.
const Rendered = "rendered.md"

// WithoutFUSE is the way on for those who cannot mount.
const WithoutFUSE = "Every other command works without FUSE, and `rulesfs render --watch -o FILE` keeps a plain file current."

// patience is how long a mount may be silent before it counts as stopped.
const patience = 500 * time.Millisecond

var errSilent = errors.New("the mount does not answer")

// Health says whether a mount serves.
type Health int

// The ways in which a mount can be.
const (
	Absent Health = iota
	Live
	Silent // its daemon is stopped, or very busy
	Dead
)

// A Mount is one of rulesfs's rows in the mount table.
type Mount struct{ Dir, RulesDir string }

// Serves reports whether the mount shows the store's rules.
func (m Mount) Serves(store *core.Store) bool {
	return m.RulesDir == store.Dir() || core.ResolvePath(m.RulesDir) == core.ResolvePath(store.Dir())
}

// At returns the topmost rulesfs mount on a resolved directory.
func At(dir string) (found Mount, ok bool) {
	for _, m := range table() {
		if m.Dir == dir {
			found, ok = m, true
		}
	}
	return found, ok
}

// HealthOf probes the mount on a resolved directory.
func HealthOf(dir string) Health {
	if _, mounted := At(dir); !mounted {
		return Absent
	}
	switch _, err := ask(func() (bool, error) { return true, statfs(dir) }); {
	case err == nil || errors.Is(err, fs.ErrPermission): // another user's
		return Live
	case errors.Is(err, errSilent):
		return Silent
	}
	return Dead
}

// ClearDead takes away the mounts on dir whose daemons have died.
func ClearDead(dir string) error {
	for HealthOf(dir) == Dead {
		if err := Detach(dir); err != nil {
			return err
		}
	}
	return nil
}

// ask makes a call on a mount, and abandons it after a while.
func ask[T any](call func() (T, error)) (T, error) {
	type answer struct {
		value T
		err   error
	}
	answered := make(chan answer, 1)
	go func() {
		value, err := call()
		answered <- answer{value, err}
	}()
	select {
	case a := <-answered:
		return a.value, a.err
	case <-time.After(patience):
		return *new(T), errSilent
	}
}

// Diverges reports whether the store's mount serves another prompt than this process would render.
func Diverges(store *core.Store) bool {
	served, err := Read(store, Rendered)
	return err == nil && differs(store, served)
}

func differs(store *core.Store, text string) bool {
	prompt, err := store.Global().Prompt(core.View{})
	return err == nil && prompt.Text != text
}

// Read returns a file of the store's mount, if that is up and answers in time.
func Read(store *core.Store, path string) (string, error) {
	dir := store.Mountpoint()
	if m, mounted := At(dir); !mounted || !m.Serves(store) {
		return "", fs.ErrNotExist
	}
	data, err := ask(func() ([]byte, error) { return os.ReadFile(filepath.Join(dir, path)) })
	return string(data), err
}
