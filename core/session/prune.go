package session

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rulesfs/core/disk"
)

const (
	// Every run of an agent makes a session, and most never get a rule.
	idleLife = 30 * 24 * time.Hour
	// No process is still at work on a temporary file of this age.
	tempLife = time.Hour
	// A new session's hook spends this long on old ones. That removes dozens, so they do not pile up.
	pruneTime = 5 * time.Millisecond
)

// Touch keeps a session that is in use from being pruned.
func (s Session) Touch() {
	if used := modTime(s.path()); !used.IsZero() && time.Since(used) > time.Hour {
		_ = os.Chtimes(s.path(), time.Time{}, time.Now())
	}
}

// use is Touch that takes a new session as the occasion to prune a few old ones.
func (s Session) use() {
	if s.State.Has(s.Key) {
		s.Touch()
	} else {
		Prune(s.State, time.Now().Add(pruneTime))
	}
}

// Prune removes the idle sessions that never held anything of the user's, and the temporary files that killed
// processes left. It stops at the deadline, and begins anywhere, so that short runs reach every session in turn.
func Prune(state disk.State, deadline time.Time) {
	dir, err := os.Open(state.Path(folder))
	if err != nil {
		return
	}
	ids, _ := dir.Readdirnames(0)
	_ = dir.Close()
	first := rand.IntN(len(ids) + 1)
	for _, id := range slices.Concat(ids[first:], ids[:first]) {
		Session{state, folder + "/" + id}.prune()
		if time.Now().After(deadline) {
			break
		}
	}
	for _, dir := range []string{".", "agents", "outputs"} {
		removeTemps(state.Path(dir))
	}
}

func (s Session) prune() {
	if !s.idle() || s.has("history") || s.has("scratch") {
		removeTemps(s.path())
		removeTemps(s.path(ledgerFolder))
		return
	}
	// Only an empty folder can be removed so, even if a rule is being added just now.
	if err := os.Remove(s.RulesDir()); err == nil || errors.Is(err, fs.ErrNotExist) {
		_ = os.RemoveAll(s.path())
	}
}

// idle also looks at what is in the session's folder, since earlier releases did not touch the folder itself.
func (s Session) idle() bool {
	inUse := func(name string) bool { return time.Since(modTime(s.path(name))) < idleLife }
	return !inUse(".") && !slices.ContainsFunc(s.State.List(s.Key), inUse)
}

func removeTemps(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		if (disk.IsTemp(name) || strings.HasPrefix(name, forkPrefix)) && time.Since(modTime(path)) > tempLife {
			_ = os.RemoveAll(path)
		}
	}
}
