package core

import (
	"time"

	"rulesfs/core/catalog"
	"rulesfs/core/rule"
	"rulesfs/core/session"
)

// Session returns the scope of an agent session, whether or not it Exists. A subagent's id gives its parent's.
func (rs *Rules) Session(id string) (*Scope, error) {
	return rs.sessionScope(session.Find(rs.state, id))
}

func (rs *Rules) sessionScope(found session.Session, err error) (*Scope, error) {
	if err != nil {
		return nil, err
	}
	return rs.scope(catalog.Config{Key: found.Key, Kind: rule.Session, Dir: found.RulesDir(), Guard: rs.outsideMount, Make: found.Make}), nil
}

func (sc *Scope) session() session.Session {
	return session.Session{State: sc.rules.state, Key: sc.catalog.Key}
}

// Sessions lists the ids of the sessions that exist.
func (rs *Rules) Sessions() []string { return session.List(rs.state) }

// JoinSession makes a session if need be, and records its working directory unless that is "".
// With a parent, the id becomes another name for the parent's session.
func (rs *Rules) JoinSession(id, parent, workDir string) (*Scope, error) {
	return rs.sessionScope(session.Join(rs.state, id, parent, workDir))
}

// MarkUsed records that an agent's program, such as "dsh", is using a session now. From the first such
// record on, the session has the prompt of its directory's workspace, and keeps its set of awake rules.
func (sc *Scope) MarkUsed(program string) error { return sc.session().Use(program) }

// ForkSession starts a new session with copies of another's rules. It leaves one that exists alone.
func (rs *Rules) ForkSession(id, origin string) error { return session.Fork(rs.state, id, origin) }

// MarkMessage records that a message of an agent's is this session's, for an agent that does not say whose fork a session is.
// An id of "" records only that the agent has such a session.
func (sc *Scope) MarkMessage(id string) error { return sc.session().Mark(id) }

// SessionOfMessages returns the session that a fork has its messages from, or "".
func (rs *Rules) SessionOfMessages(ids []string) string { return session.Origin(rs.state, ids) }

// RemoveSession removes a session that has no rules. Its history stays.
func (rs *Rules) RemoveSession(id string) error {
	found, err := session.Named(rs.state, id)
	if err != nil {
		return err
	}
	return about(id, found.Remove())
}

// Exists is false for a session that was never made, or was removed.
func (sc *Scope) Exists() bool { return sc.catalog.Kind != rule.Session || sc.session().Exists() }

// WorkDir returns a session's working directory, which decides its project.
func (sc *Scope) WorkDir() string { return sc.session().WorkDir() }

// SetWorkDir sets a session's working directory: an absolute path, or "" for none.
func (sc *Scope) SetWorkDir(dir string) error { return sc.session().SetWorkDir(dir) }

// Pinned returns what Pin last stored for a session.
func (sc *Scope) Pinned() string { return sc.session().Pinned() }

// Pin stores a text with a session, so that it outlives the agent's process. "" removes it.
func (sc *Scope) Pin(text string) error { return sc.session().Pin(text) }

// LatestSession returns the id of the session that an agent last used in the workspace that has this Root, or "".
func (rs *Rules) LatestSession(root string) (id string) {
	var latest time.Time
	for _, candidate := range rs.Sessions() {
		found, err := session.Named(rs.state, candidate)
		if used := found.LastUsed(); err == nil && used.After(latest) && rs.workspaces.Of(found.WorkDir()).Root == root {
			id, latest = candidate, used
		}
	}
	return id
}
