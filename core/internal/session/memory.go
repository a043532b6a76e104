package session

import (
	"os"
	"path/filepath"

	"rulesfs/core/internal/state"
)

// A Memory is what one agent of a session has been told since its last compaction.
type Memory struct {
	session Session
	dir     string
}

// MemoryOf returns the Memory of one agent.
func (s Session) MemoryOf(agent string) Memory {
	return Memory{s, filepath.Join(s.Key, "fired", state.Digest(agent))}
}

// Has reports whether a thing was marked.
func (m Memory) Has(thing string) bool {
	return m.session.State.Has(filepath.Join(m.dir, state.Digest(thing)))
}

// Mark fails with fs.ErrExist for all but one of the processes that race to mark a thing.
func (m Memory) Mark(thing string) error {
	m.session.beforeFirstUse()
	if err := m.session.State.MakeDirLazily(m.dir); err != nil {
		return err
	}
	mark, err := os.OpenFile(m.session.State.Path(m.dir, state.Digest(thing)), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return mark.Close()
}

// Erase forgets all marks.
func (m Memory) Erase() error { return os.RemoveAll(m.session.State.Path(m.dir)) }
