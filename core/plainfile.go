package core

import (
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/output"
	"rulesfs/core/internal/rule"
	"rulesfs/core/message"
)

// ReplaceFile writes a file so that neither a reader nor a crash can meet half of it.
// It leaves a file that has this text already untouched.
func ReplaceFile(dir *os.Root, name, text string, mode fs.FileMode) error {
	return output.Replace(dir, name, text, mode)
}

// WritePrompt is ReplaceFile for a plain file that holds a prompt. Writers take turns, and each renders in
// its turn, so the last one has the newest text. Agents and people add to such files, so any text that
// rulesfs did not write goes to history first. It returns a sentence that says so, or "".
func (s *Store) WritePrompt(dir *os.Root, name string, mode fs.FileMode, render func() (string, error)) (remark string, err error) {
	kept, err := output.File{History: s.writer.History, Dir: dir, Name: name, Mode: mode}.Write(render)
	if kept.Name != "" {
		event := message.ForeignTextKept.With(DisplayPath(filepath.Join(dir.Name(), name)), DisplayPath(kept.Path))
		s.notes.Add(s.global.rules, rule.Name(kept.Name), event)
		remark = event.Error()
	}
	return remark, err
}

// IsTempName reports whether name is one that ReplaceFile uses, and that a crash may leave behind.
func IsTempName(name string) bool { return disk.IsTemp(name) }
