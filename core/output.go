package core

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/importer"
	"rulesfs/core/internal/state"
)

const outputLockWait = 2 * time.Second

// WritePrompt is ReplaceFile for a plain file that holds a prompt. Writers take turns, and each renders in
// its turn, so the last one has the newest text. Agents and people add to such files, so any text that
// rulesfs did not write goes to history first. It returns a sentence that says so, or "".
func (s *Store) WritePrompt(dir *os.Root, name string, mode fs.FileMode, render func() (string, error)) (remark string, err error) {
	if s.state.MakeDir("outputs") == nil {
		unlock, _ := s.state.Lock("outputs/lock", outputLockWait) // a stopped writer must not leave the file stale
		defer unlock()
	}
	text, err := render()
	if err != nil {
		return "", err
	}
	record := filepath.Join("outputs", state.Digest(filepath.Join(dir.Name(), name)))
	if remark, err = s.keepForeign(dir, name, text, record); err != nil {
		return "", err
	}
	if err := ReplaceFile(dir, name, text, mode); err != nil {
		return remark, err
	}
	s.state.Hint(record, state.Digest(text))
	return remark, nil
}

func (s *Store) keepForeign(dir *os.Root, name, text, record string) (remark string, err error) {
	switch info, missing := dir.Lstat(name); {
	case missing != nil || !info.Mode().IsRegular() || info.Size() == 0:
		return "", nil
	case info.Size() > MaxFileSize:
		return "", disk.ErrTooLarge
	}
	data, err := dir.ReadFile(name)
	old, lastWritten := string(data), s.state.Read(record)
	if err != nil || old == text || state.Digest(old) == lastWritten {
		return "", err
	}
	if _, byOtherRules := s.state.Sibling(record, state.Digest(old)); byOtherRules {
		return "", nil
	}
	defer s.lock()()
	keptAs := importer.Name(name)
	version, err := s.writer.History.Keep(s.global.key, keptAs, old, time.Now(), true)
	switch {
	case IsPrompt(old) && (err != nil || lastWritten == ""):
		return "", nil // most likely ours, and a stale prompt would be the greater harm
	case err != nil:
		return "", fmt.Errorf("history cannot keep the text that it holds: %w", err)
	}
	remark = fmt.Sprintf("%s held text that rulesfs had not written, which is now in %s",
		DisplayPath(filepath.Join(dir.Name(), name)), DisplayPath(s.writer.History.Path(s.global.key, keptAs, version)))
	s.global.addNote(keptAs, remark)
	return remark, nil
}
