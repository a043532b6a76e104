// Package session keeps what is known of agents' sessions. It lives in the state directory alone, and takes no lock.
package session

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

const (
	maxID        = 200
	maxAncestors = 64
	// Every agent run makes a session, and most never get a rule.
	emptyLife = 30 * 24 * time.Hour
)

// A Session is a folder in the state directory, which need not exist.
type Session struct {
	State disk.State
	Key   string
}

// Named returns the session that has this very id.
func Named(dir disk.State, id string) (Session, error) {
	unsafe := func(r rune) bool { return r == '/' || r == '\\' || unicode.IsControl(r) }
	if id == "" || len(id) > maxID || strings.HasPrefix(id, ".") || strings.ContainsFunc(id, unsafe) || !filepath.IsLocal(id) {
		return Session{}, message.Invalid(message.BadSessionID.With(id))
	}
	return Session{dir, "sessions/" + id}, nil
}

// Find is Named, but a subagent's id gives its parent's session.
func Find(dir disk.State, id string) (Session, error) {
	s, err := Named(dir, id)
	for i := 0; i < maxAncestors && err == nil; i++ {
		parent, noParent := Named(dir, dir.Read(s.Key+"/parent"))
		if noParent != nil {
			break
		}
		s = parent
	}
	return s, err
}

// List returns the ids of the sessions that exist.
func List(dir disk.State) []string {
	return slices.DeleteFunc(dir.List("sessions"), func(id string) bool { return !Session{dir, "sessions/" + id}.Exists() })
}

// Join makes a session if need be, and records its working directory unless that is "".
// With a parent, the id becomes another name for the parent's session.
func Join(dir disk.State, id, parent, workDir string) (Session, error) {
	own, err := Named(dir, id)
	if err != nil {
		return own, err
	}
	own.beforeFirstUse()
	if parent != "" && !own.Exists() {
		if _, err := Named(dir, parent); err != nil {
			return own, err
		}
		if err := dir.Write(own.Key+"/parent", parent); err != nil {
			return own, err
		}
	}
	s, err := Find(dir, id)
	if err == nil {
		err = s.Make()
	}
	if err == nil && workDir != "" && (s == own || s.WorkDir() == "") {
		err = s.SetWorkDir(workDir)
	}
	return s, err
}

// Fork starts a new session with copies of another's rules. It leaves one that exists alone.
func Fork(dir disk.State, id, origin string) error {
	s, err := Named(dir, id)
	if err != nil || s.Exists() {
		return err
	}
	from, err := Find(dir, origin)
	if err != nil || !from.Exists() {
		return err
	}
	// Under a name of its own first, so that neither a crash nor a second process leaves it with half of its rules.
	copied := dir.Path(s.Key, "forking-"+rand.Text())
	defer os.RemoveAll(copied)
	if err = dir.MakeDir(s.Key); err == nil {
		err = os.CopyFS(copied, os.DirFS(from.RulesDir()))
	}
	if err == nil {
		err = disk.Rename(copied, s.RulesDir())
	}
	if err != nil && !s.Exists() {
		return err
	}
	return disk.SyncDir(dir.Path(s.Key))
}

// beforeFirstUse takes a new session as the occasion to remove old ones that never held anything of the user's.
func (s Session) beforeFirstUse() {
	if s.State.Has(s.Key) {
		return
	}
	for _, id := range s.State.List("sessions") {
		key := "sessions/" + id
		if info, err := os.Stat(s.State.Path(key)); err != nil || time.Since(info.ModTime()) < emptyLife {
			continue
		}
		if !s.State.Has(key+"/history") && !s.State.Has(key+"/scratch") && s.State.Remove(key+"/rules") == nil {
			_ = os.RemoveAll(s.State.Path(key))
		}
	}
}

// RulesDir returns the directory that holds the session's rules.
func (s Session) RulesDir() string { return s.State.Path(s.Key, "rules") }

// Make makes the session exist.
func (s Session) Make() error { return s.State.MakeDir(s.Key + "/rules") }

// Exists is false for a session that was never made, or was removed.
func (s Session) Exists() bool { return s.State.Has(s.Key + "/rules") }

// Remove removes a session that has no rules. Its history stays.
func (s Session) Remove() error {
	if !s.Exists() {
		return fs.ErrNotExist
	}
	return s.State.Remove(s.Key + "/rules")
}

// WorkDir returns the directory that decides the session's project.
func (s Session) WorkDir() string { return s.State.Read(s.Key + "/project") }

// SetWorkDir takes an absolute path, or "" for none.
func (s Session) SetWorkDir(dir string) error {
	if dir != "" && !filepath.IsAbs(dir) {
		return message.Invalid(message.NotAbsolute.With(dir))
	}
	return s.State.Write(s.Key+"/project", dir)
}

// Pinned returns what Pin last stored.
func (s Session) Pinned() string { return s.State.Read(s.Key + "/pinned") }

// Pin stores a text with the session. "" removes it.
func (s Session) Pin(text string) error {
	if text == "" && !s.State.Has(s.Key+"/pinned") {
		return nil
	}
	if text == "" {
		return s.State.Remove(s.Key + "/pinned")
	}
	return s.State.Write(s.Key+"/pinned", text)
}
