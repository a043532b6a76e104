package core

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/prompt"
)

const (
	maxSessionID = 200
	maxAncestors = 64
	// Every agent run makes a session, and most never get a rule.
	emptySessionLife = 30 * 24 * time.Hour
)

func sessionKey(id string) (string, error) {
	unsafe := func(r rune) bool { return r == '/' || r == '\\' || unicode.IsControl(r) }
	if id == "" || len(id) > maxSessionID || strings.HasPrefix(id, ".") || strings.ContainsFunc(id, unsafe) || !filepath.IsLocal(id) {
		return "", fault.Invalid("%.60q is not a session id: give a plain name, not a path", id)
	}
	return "sessions/" + id, nil
}

// Session returns the scope of an agent session, whether or not it Exists. A subagent's id gives its parent's.
func (s *Store) Session(id string) (*Scope, error) {
	key, err := sessionKey(id)
	if err != nil {
		return nil, err
	}
	for range maxAncestors {
		parent, err := sessionKey(s.state.Read(key + "/parent"))
		if err != nil {
			break
		}
		key = parent
	}
	defer s.lock()()
	return s.scope(key, prompt.Session, s.state.Path(key, "rules"), s.outsideMount), nil
}

// Sessions lists the ids of the sessions that exist.
func (s *Store) Sessions() []string {
	return slices.DeleteFunc(s.state.List("sessions"), func(id string) bool { return !s.state.Has("sessions/" + id + "/rules") })
}

// JoinSession makes a session if need be, and records its working directory unless that is "".
// With a parent, the id becomes another name for the parent's session.
func (s *Store) JoinSession(id, parent, workDir string) (*Scope, error) {
	key, err := sessionKey(id)
	if err != nil {
		return nil, err
	}
	if !s.state.Has(key) {
		s.forgetEmptySessions()
	}
	if parent != "" && !s.state.Has(key+"/rules") {
		if _, err := sessionKey(parent); err != nil {
			return nil, err
		}
		if err := s.state.Write(key+"/parent", parent); err != nil {
			return nil, err
		}
	}
	sc, err := s.Session(id)
	if err == nil {
		err = s.state.MakeDir(sc.key + "/rules")
	}
	if err == nil && workDir != "" && (sc.key == key || sc.WorkDir() == "") {
		err = sc.SetWorkDir(workDir)
	}
	return sc, err
}

// ForkSession starts a new session with copies of another's rules. It leaves one that exists alone.
func (s *Store) ForkSession(id, origin string) error {
	key, err := sessionKey(id)
	if err != nil || s.state.Has(key+"/rules") {
		return err
	}
	from, err := s.Session(origin)
	if err != nil || !from.Exists() {
		return err
	}
	// Under another name first, so that a crash cannot leave a session with half of its rules.
	copied := s.state.Path(key, "forking")
	if err = errors.Join(os.RemoveAll(copied), s.state.MakeDir(key)); err == nil {
		err = os.CopyFS(copied, os.DirFS(from.Dir()))
	}
	if err != nil {
		return err
	}
	return disk.Rename(copied, s.state.Path(key, "rules"))
}

// forgetEmptySessions removes old sessions that never held anything of the user's.
func (s *Store) forgetEmptySessions() {
	for _, id := range s.state.List("sessions") {
		key := "sessions/" + id
		if info, err := os.Stat(s.state.Path(key)); err != nil || time.Since(info.ModTime()) < emptySessionLife {
			continue
		}
		if !s.state.Has(key+"/history") && !s.state.Has(key+"/scratch") && s.state.Remove(key+"/rules") == nil {
			_ = os.RemoveAll(s.state.Path(key))
		}
	}
}

// Exists is false for a session that was never made, or was removed.
func (sc *Scope) Exists() bool {
	return sc.kind != prompt.Session || sc.store.state.Has(sc.key+"/rules")
}

// RemoveSession removes a session that has no rules. Its history stays.
func (s *Store) RemoveSession(id string) error {
	key, err := sessionKey(id)
	if err != nil {
		return err
	}
	if !s.state.Has(key + "/rules") {
		return about(id, fs.ErrNotExist)
	}
	return about(id, s.state.Remove(key+"/rules"))
}

// WorkDir returns a session's working directory, which decides its project.
func (sc *Scope) WorkDir() string { return sc.store.state.Read(sc.key + "/project") }

// SetWorkDir sets a session's working directory: an absolute path, or "" for none.
func (sc *Scope) SetWorkDir(dir string) error {
	if dir != "" && !filepath.IsAbs(dir) {
		return fault.Invalid("%.60q is not an absolute path", dir)
	}
	return sc.store.state.Write(sc.key+"/project", dir)
}

// Pinned returns what Pin last stored for a session.
func (sc *Scope) Pinned() string { return sc.store.state.Read(sc.key + "/pinned") }

// Pin stores a text with a session, so that it outlives the agent's process. "" removes it.
func (sc *Scope) Pin(text string) error {
	if text == "" {
		return sc.store.state.Remove(sc.key + "/pinned")
	}
	return sc.store.state.Write(sc.key+"/pinned", text)
}
