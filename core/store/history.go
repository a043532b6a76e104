package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"rulesfs/core/disk"
)

// This file keeps replaced versions as plain files: SCOPE/history/NAME/TIME.md in the state directory.
//
// TIME is when the version came to be, not when it was replaced. So the daemon and a command that both
// see one version go give it the same name, and it is kept once, with no lock between them.

// HistoryLimit is how many bytes of history are kept.
const HistoryLimit = 64 << 20

// A History serves every scope of one state directory. It is safe for concurrent use.
type History struct {
	State disk.State
	Limit int64

	mu       sync.Mutex // guards pruning
	headroom int64      // what may be added before the total is measured again
}

func folder(scope, name string) string { return filepath.Join(scope, "history", name) }

// Keep stores one version of a name, and returns what it is called. A durable one survives a power cut.
func (h *History) Keep(scope, name, data string, born time.Time, mark Mark, durable bool) (string, error) {
	dir := folder(scope, name)
	makeDir := h.State.MakeDirLazily
	if durable {
		makeDir = h.State.MakeDir
	}
	if err := makeDir(dir); err != nil {
		return "", err
	}
	for ; ; born = born.Add(time.Nanosecond) {
		version := versionName(born, mark)
		path := h.State.Path(dir, version)
		kept, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) || durable && err == nil && string(kept) == data { // it may have been kept lazily
			h.mu.Lock()
			h.makeRoom(blocks(int64(len(data))))
			h.mu.Unlock()
			return version, disk.Replace(path, data, disk.Attr{Mode: 0o600, Volatile: !durable})
		}
		if err != nil || string(kept) == data {
			return version, err
		}
	}
}

// Names lists what has versions directly in a folder of rules, or in ".".
// It leaves out the versions of a file that is no rule, whose name is spelled like a folder's.
func (h *History) Names(scope, in string) []string {
	return slices.DeleteFunc(h.State.List(folder(scope, in)), func(name string) bool {
		born, _ := ParseVersion(name)
		return !born.IsZero()
	})
}

// Has reports whether a name, or any in a folder of this name, has versions.
func (h *History) Has(scope, name string) bool { return h.State.Has(folder(scope, name)) }

// Versions lists the versions of a name, oldest first.
func (h *History) Versions(scope, name string) []string { return h.State.List(folder(scope, name)) }

// Path returns the file that holds a version.
func (h *History) Path(scope, name, version string) string {
	return h.State.Path(folder(scope, name), version)
}
