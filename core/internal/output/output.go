// Package output writes prompts to plain files. Agents and people add to such files,
// so any text that rulesfs did not write goes to history first.
package output

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/history"
	"rulesfs/core/internal/importer"
	"rulesfs/core/internal/prompt"
	"rulesfs/core/internal/state"
	"rulesfs/core/message"
)

const lockWait = 2 * time.Second

// A File is a plain file that holds a prompt.
type File struct {
	History *history.History
	Dir     *os.Root
	Name    string
	Mode    fs.FileMode
}

// Kept says where foreign text went. It is zero if there was none.
type Kept struct{ Name, Path string }

// Write replaces the file. Writers take turns, and each renders in its turn, so the last one has the newest text.
func (f File) Write(render func() (string, error)) (kept Kept, err error) {
	dir := f.History.State
	if dir.MakeDir("outputs") == nil {
		unlock, _ := dir.Lock("outputs/lock", lockWait) // a stopped writer must not leave the file stale
		defer unlock()
	}
	text, err := render()
	if err != nil {
		return Kept{}, err
	}
	record := filepath.Join("outputs", state.Digest(filepath.Join(f.Dir.Name(), f.Name)))
	if kept, err = f.keepForeign(text, record); err != nil {
		return Kept{}, err
	}
	if err := Replace(f.Dir, f.Name, text, f.Mode); err != nil {
		return kept, err
	}
	dir.Hint(record, state.Digest(text))
	return kept, nil
}

// Replace writes a file in one step, unless it has this text already.
func Replace(dir *os.Root, name, text string, mode fs.FileMode) error {
	if old, err := dir.ReadFile(name); err == nil && string(old) == text {
		return nil
	}
	return disk.ReplaceIn(dir, name, text, disk.Attr{Mode: mode})
}

func (f File) keepForeign(text, record string) (Kept, error) {
	switch info, missing := f.Dir.Lstat(f.Name); {
	case missing != nil || !info.Mode().IsRegular() || info.Size() == 0:
		return Kept{}, nil //nolint:nilerr // There is no text to keep.
	case info.Size() > disk.MaxFile:
		return Kept{}, disk.ErrTooLarge
	}
	data, err := f.Dir.ReadFile(f.Name)
	old, lastWritten := string(data), f.History.State.Read(record)
	if err != nil || old == text || state.Digest(old) == lastWritten {
		return Kept{}, err
	}
	if _, byOtherRules := f.History.State.Sibling(record, state.Digest(old)); byOtherRules {
		return Kept{}, nil
	}
	name := importer.Name(f.Name)
	version, err := f.History.Keep(state.GlobalScope, name, old, time.Now(), history.Plain, true)
	switch {
	case prompt.Is(old) && (err != nil || lastWritten == ""):
		return Kept{}, nil //nolint:nilerr // It is most likely ours, and a stale prompt would be the greater harm.
	case err != nil:
		return Kept{}, message.HeldTextNotKept.With(err)
	}
	return Kept{name, f.History.Path(state.GlobalScope, name, version)}, nil
}
