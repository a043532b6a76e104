package core

import (
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/rule"
)

// WritePrompt is ReplaceFile for a plain file that holds a prompt. Writers take turns, and each renders in
// its turn, so the last one has the newest text. Agents and people add to such files, so any text that
// rulesfs did not write goes to history first. It returns a sentence that says so, or "".
func (rs *Rules) WritePrompt(dir *os.Root, name string, mode fs.FileMode, render func() (string, error)) (remark string, err error) {
	kept, err := promptFile{History: rs.writer.History, Dir: dir, Name: name, Mode: mode}.Write(render)
	if kept.Name != "" {
		event := message.ForeignTextKept.With(disk.Display(filepath.Join(dir.Name(), name)), disk.Display(kept.Path))
		rs.notes.Add(rs.global.catalog, rule.Name(kept.Name), event)
		remark = event.Error()
	}
	return remark, err
}
