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
	"slices"
	"time"

	"rulesfs/cmd/rulesfs/internal/deadline"
	"rulesfs/core"
)

// Rendered is the name of the prompt, in the mount and beneath it.
const Rendered = "rendered.md"

// Here is the link to the reader's workspace. Beneath the mount it leads to the mountpoint itself.
const Here = "here"

// Watchlist is the unlisted file of each scope that says what could bring a rule at a tool call.
const Watchlist = "watchlist"

// WithoutFUSE is the way on for those who cannot mount.
const WithoutFUSE = "Every other command works without FUSE, and `rulesfs render --watch -o FILE` keeps a plain file current."

// patience is how long a mount may be silent before it counts as stopped.
const patience = 500 * time.Millisecond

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
type Mount struct {
	Dir, RulesDir string
	foreign       bool // another user's, or a bind mount of one folder in it
}

// Serves reports whether the mount shows the store's rules, under any name of their directory.
func (m Mount) Serves(store *core.Store) bool {
	if m.RulesDir == store.Dir() {
		return true
	}
	same, _ := deadline.Call(patience, func() (bool, error) {
		return core.ResolvePath(m.RulesDir) == core.ResolvePath(store.Dir()), nil
	})
	return same
}

// Serving returns this user's mount of the store's rules. It goes by the mount table, since the store's
// own record is missing or old if the state directory was deleted or cannot be written.
func Serving(store *core.Store) (Mount, bool) {
	mounts := slices.DeleteFunc(table(), func(m Mount) bool { return m.foreign })
	if len(mounts) == 0 {
		return Mount{}, false
	}
	recorded := store.Mountpoint()
	i := slices.IndexFunc(mounts, func(m Mount) bool { return m.Dir == recorded && m.Serves(store) })
	if i < 0 {
		i = slices.IndexFunc(mounts, func(m Mount) bool { return m.Serves(store) })
	}
	if i < 0 || slices.ContainsFunc(mounts[i+1:], func(over Mount) bool { return over.Dir == mounts[i].Dir && !over.Serves(store) }) {
		return Mount{}, false
	}
	return mounts[i], true
}

// Of returns where the store's rules are mounted, or else where they last were, or else "".
func Of(store *core.Store) string {
	if m, mounted := Serving(store); mounted {
		return m.Dir
	}
	return store.Mountpoint()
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
	switch _, err := deadline.Call(patience, func() (bool, error) { return true, statfs(dir) }); {
	case err == nil || errors.Is(err, fs.ErrPermission): // another user's
		return Live
	case errors.Is(err, deadline.ErrNoAnswer):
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

// Diverges reports whether the store's mount serves another prompt than this process would render.
func Diverges(store *core.Store) bool {
	served, err := Read(store, Rendered)
	return err == nil && differs(store, served)
}

func differs(store *core.Store, text string) bool {
	prompt, err := store.Global().Prompt(core.View{})
	return err == nil && prompt.Text != text
}

var errOutdated = errors.New("the mount's daemon is the first release's")

// Outdated reports whether the store's mount has run since before an upgrade, and so lacks folders and workspaces.
func Outdated(store *core.Store) bool {
	_, err := Read(store, Rendered)
	return errors.Is(err, errOutdated)
}

// Read returns a file of the store's mount, if that is up, answers in time, and is not Outdated.
func Read(store *core.Store, path string) (string, error) {
	m, mounted := Serving(store)
	if !mounted {
		return "", fs.ErrNotExist
	}
	data, err := deadline.Call(patience, func() ([]byte, error) {
		data, err := os.ReadFile(filepath.Join(m.Dir, path))
		if _, missing := os.Lstat(filepath.Join(m.Dir, "workspaces")); errors.Is(missing, fs.ErrNotExist) {
			return nil, errOutdated
		}
		return data, err
	})
	return string(data), err
}
