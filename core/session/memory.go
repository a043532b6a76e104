package session

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rulesfs/core/disk"
)

const unseen = "unseen"

// A Memory is what one agent of a session has been told since its last compaction.
type Memory struct {
	session Session
	dir     string
}

// MemoryOf returns the Memory of one agent.
func (s Session) MemoryOf(agent string) Memory {
	return Memory{s, filepath.Join(s.Key, "fired", disk.Digest(agent))}
}

// Has reports whether a thing was marked.
func (m Memory) Has(thing string) bool { return m.HasDigest(disk.Digest(thing)) }

// HasDigest is Has for a thing of which only the state.Digest is known.
func (m Memory) HasDigest(digest string) bool {
	return m.session.State.Has(filepath.Join(m.dir, digest))
}

// Unseen reports whether a thing was marked since the last Step. It is false for an agent that tells of no steps.
func (m Memory) Unseen(thing string) bool { return m.UnseenDigest(disk.Digest(thing)) }

// UnseenDigest is Unseen for a thing of which only the state.Digest is known.
func (m Memory) UnseenDigest(digest string) bool { return m.HasDigest(filepath.Join(unseen, digest)) }

// Step records that the model is about to read all that has been marked.
func (m Memory) Step() (err error) {
	dir := filepath.Join(m.dir, unseen)
	if !m.session.State.Has(dir) {
		return m.session.State.MakeDirLazily(dir)
	}
	for _, digest := range m.session.State.List(dir) {
		err = errors.Join(err, os.Remove(m.session.State.Path(dir, digest)))
	}
	return err
}

// HasPrompt reports whether the last SetPrompt was for this text.
func (m Memory) HasPrompt(text string) bool {
	return strings.HasPrefix(m.session.State.Read(filepath.Join(m.dir, "prompt")), disk.Digest(text))
}

// SetPrompt records the agent's prompt. If that is a change, it is news to one of the processes that race to record it.
func (m Memory) SetPrompt(text string) (news bool, err error) {
	file := filepath.Join(m.dir, "prompt")
	last, digest := m.session.State.Read(file), disk.Digest(text)
	if strings.HasPrefix(last, digest) {
		return false, nil
	}
	next := digest + " after " + disk.Digest(last) // so that going back to an earlier text is a change too
	if err = m.Mark(next); err != nil && !errors.Is(err, fs.ErrExist) {
		return false, err
	}
	m.session.State.Hint(file, next)
	return err == nil, nil
}

// Mark fails with fs.ErrExist for all but one of the processes that race to mark a thing.
func (m Memory) Mark(thing string) error {
	m.session.beforeFirstUse()
	if err := m.session.State.MakeDirLazily(m.dir); err != nil {
		return err
	}
	digest := disk.Digest(thing)
	if m.HasDigest(digest) {
		return fs.ErrExist
	}
	// First, so that no other process finds it marked and takes it for seen. The folder is there only after a Step.
	_ = create(m.session.State.Path(m.dir, unseen, digest))
	return create(m.session.State.Path(m.dir, digest))
}

func create(path string) error {
	mark, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return mark.Close()
}

// Erase forgets all marks.
func (m Memory) Erase() error { return os.RemoveAll(m.session.State.Path(m.dir)) }
