package daemon

import (
	"os"
	"path/filepath"

	"rulesfs/core"
)

// LogPath returns the file in which the daemon gives the cause of each call that it refuses.
func LogPath(store *core.Store) string { return filepath.Join(store.StateDir(), "daemon.log") }

func lockPath(store *core.Store) string { return filepath.Join(store.StateDir(), "daemon.lock") }

// EverRan reports whether the state directory has a trace of any daemon.
func EverRan(store *core.Store) bool { return exists(lockPath(store)) }

// deletionMark is left by a daemon that had to make the state directory anew. The next mount removes it.
func deletionMark(store *core.Store) string { return filepath.Join(store.StateDir(), "daemon.deleted") }

// StateWasDeleted reports whether the state directory was deleted under the present mount, or under the last.
func StateWasDeleted(store *core.Store) bool { return exists(deletionMark(store)) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
