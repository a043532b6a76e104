package session

import (
	"errors"
	"os"
	"path"
	"time"

	"rulesfs/core/disk"
)

// lockWait outlasts the hooks that an agent starts together, and is less than the time that it gives them.
const lockWait = 10 * time.Second

// A Briefed is a text that is kept for one agent of a session.
type Briefed struct {
	dir  disk.State
	name string
}

// RecordOf returns the Record of an agent, in the session that has this key.
func RecordOf(dir disk.State, sessionKey, agent string) Briefed {
	return Briefed{dir, path.Join(sessionKey, "briefed", disk.Digest(agent))}
}

// Read returns "" if there is no text yet.
func (r Briefed) Read() string { return r.dir.Read(r.name) }

// Revise replaces the text, in turn with other processes. It calls act when the new text is written and not yet
// in place, so that nothing is done that cannot be recorded, and nothing is recorded that was not done.
// The empty text removes the record, which even a full disk allows.
// It does not wait for the disk: an agent whose record is lost is only told its rules again.
func (r Briefed) Revise(revise func(old string) string, act func() error) error {
	if err := r.dir.MakeDirLazily(path.Dir(r.name)); err != nil {
		return err
	}
	unlock, err := r.dir.Lock(r.name+".lock", lockWait)
	defer unlock()
	if err != nil {
		return err
	}
	old := r.Read()
	text := revise(old)
	if text == old {
		return act()
	}
	if text == "" {
		return errors.Join(act(), os.Remove(r.dir.Path(r.name)))
	}
	staged, err := disk.Stage(r.dir.Path(r.name), text+"\n", disk.Attr{Mode: 0o600, Volatile: true})
	if err != nil {
		return err
	}
	if err = act(); err == nil {
		err = os.Rename(staged, r.dir.Path(r.name))
	}
	if err != nil {
		_ = os.Remove(staged)
	}
	return err
}
