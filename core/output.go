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

// WritePrompt is ReplaceFile for a plain file that holds a prompt. Agents and people add to such files, so
// any other text than the last that was written goes to history first. It returns a sentence that says so, or "".
func (s *Store) WritePrompt(dir *os.Root, name, text string, mode fs.FileMode) (remark string, err error) {
	path := filepath.Join(dir.Name(), name)
	record := filepath.Join("outputs", state.Digest(path))
	if info, err := dir.Lstat(name); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if remark, err = s.keepForeign(dir, name, text, s.state.Read(record)); err != nil {
			return "", err
		}
	}
	if err := ReplaceFile(dir, name, text, mode); err != nil {
		return remark, err
	}
	s.state.Hint(record, state.Digest(text))
	return remark, nil
}

func (s *Store) keepForeign(dir *os.Root, name, text, lastWritten string) (remark string, err error) {
	if info, err := dir.Lstat(name); err == nil && info.Size() > MaxFileSize {
		return "", disk.ErrTooLarge
	}
	data, err := dir.ReadFile(name)
	old := string(data)
	if err != nil || old == text || state.Digest(old) == lastWritten {
		return "", err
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
