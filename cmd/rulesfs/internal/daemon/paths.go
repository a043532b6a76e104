package daemon

import (
	"os"
	"path/filepath"

	"rulesfs/core"
)

func lockPath(rules *core.Rules) string { return filepath.Join(rules.StateDir(), "daemon.lock") }

// EverRan reports whether the state directory has a trace of any daemon.
func EverRan(rules *core.Rules) bool { return exists(lockPath(rules)) }

// deletionMark is left by a daemon that had to make the state directory anew. The next mount removes it.
func deletionMark(rules *core.Rules) string { return filepath.Join(rules.StateDir(), "daemon.deleted") }

// StateWasDeleted reports whether the state directory was deleted under the present mount, or under the last.
func StateWasDeleted(rules *core.Rules) bool { return exists(deletionMark(rules)) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
