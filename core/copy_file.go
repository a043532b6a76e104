package core

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/importer"
	"rulesfs/core/message"
	"rulesfs/core/prompt"
	"rulesfs/core/store"
)

// This file writes prompts to plain files. Agents and people add to such files,
// so any text that rulesfs did not write goes to history first.

const lockWait = 2 * time.Second

// A promptFile is a plain file that holds a prompt.
type promptFile struct {
	History *store.History
	Dir     *os.Root
	Name    string
	Mode    fs.FileMode
}

// keptText says where foreign text went. It is zero if there was none.
type keptText struct{ Name, Path string }

// Write replaces the file. Writers take turns, and each renders in its turn, so the last one has the newest text.
func (f promptFile) Write(render func() (string, error)) (kept keptText, err error) {
	dir := f.History.State
	if dir.MakeDir("outputs") == nil {
		unlock, _ := dir.Lock("outputs/lock", lockWait) // a stopped writer must not leave the file stale
		defer unlock()
	}
	text, err := render()
	if err != nil {
		return keptText{}, err
	}
	record := filepath.Join("outputs", disk.Digest(filepath.Join(f.Dir.Name(), f.Name)))
	if kept, err = f.keepForeign(text, record); err != nil {
		return keptText{}, err
	}
	if err := disk.ReplaceFile(f.Dir, f.Name, text, f.Mode); err != nil {
		return kept, err
	}
	dir.Hint(record, disk.Digest(text))
	return kept, nil
}

func (f promptFile) keepForeign(text, record string) (keptText, error) {
	switch info, missing := f.Dir.Lstat(f.Name); {
	case missing != nil || !info.Mode().IsRegular() || info.Size() == 0:
		return keptText{}, nil //nolint:nilerr // There is no text to keep.
	case info.Size() > disk.MaxFile:
		return keptText{}, disk.ErrTooLarge
	}
	data, err := f.Dir.ReadFile(f.Name)
	old, lastWritten := string(data), f.History.State.Read(record)
	if err != nil || old == text || disk.Digest(old) == lastWritten {
		return keptText{}, err
	}
	if _, byOtherRules := f.History.State.Sibling(record, disk.Digest(old)); byOtherRules {
		return keptText{}, nil
	}
	name := importer.Name(f.Name)
	version, err := f.History.Keep(disk.GlobalScope, name, old, time.Now(), store.Plain, true)
	switch {
	case prompt.Is(old) && (err != nil || lastWritten == ""):
		return keptText{}, nil //nolint:nilerr // It is most likely ours, and a stale prompt would be the greater harm.
	case err != nil:
		return keptText{}, message.HeldTextNotKept.With(err)
	}
	return keptText{name, f.History.Path(disk.GlobalScope, name, version)}, nil
}
