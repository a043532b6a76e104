package core

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
	"rulesfs/core/store"
)

// StepOf returns a Step for the changes of another process, so that one editor's saves can be told from another's.
func StepOf(process uint32) *store.Step { return &store.Step{Process: process} }

// HistoryNames lists the rules that have earlier versions, at every depth.
func (sc *Scope) HistoryNames() []string {
	sc.recoverSaved()
	var names []string
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		for _, name := range sc.historyIn(queue[0]) {
			if rule.IsName(name) {
				names = append(names, name)
			} else {
				queue = append(queue, name)
			}
		}
	}
	slices.Sort(names)
	return names
}

// HistoryIn lists the names directly in a folder, or in ".", that have history: those of rules, and of folders.
func (sc *Scope) HistoryIn(folder string) []string {
	if folder != "." && !rule.IsFolder(folder) {
		return nil
	}
	sc.rules.watcher.Barrier()
	sc.catalog.CatchUp(folder)
	return sc.historyIn(folder)
}

func (sc *Scope) historyIn(folder string) (names []string) {
	sc.rules.chores.wait()
	kept := sc.rules.writer.History
	for _, base := range kept.Names(sc.catalog.Key, folder) {
		if name := path.Join(folder, base); rule.IsName(name) || rule.IsFolder(name) && len(kept.Names(sc.catalog.Key, name)) > 0 {
			names = append(names, name)
		}
	}
	return names
}

// HasHistoryIn reports whether HistoryIn would list any name, at less cost if it would.
func (sc *Scope) HasHistoryIn(folder string) bool {
	return rule.IsFolder(folder) && sc.rules.writer.History.Has(sc.catalog.Key, folder) || len(sc.HistoryIn(folder)) > 0
}

// Versions lists the earlier versions of a rule, oldest first.
func (sc *Scope) Versions(name string) []string {
	if !rule.IsName(name) {
		return nil
	}
	for _, file := range rule.Name(name).Files() {
		sc.catalog.Check(file)
	}
	sc.rules.chores.wait()
	return sc.rules.writer.History.Versions(sc.catalog.Key, name)
}

// A Version is a text that a rule had, or that a failed save would have given it.
type Version struct {
	ID       string    // its file's name in history/NAME/
	Written  time.Time // zero if the ID does not tell
	Disabled bool      // the rule was so
	Unsaved  bool
}

// VersionOf reads one of the names that Versions lists.
func VersionOf(id string) Version {
	written, mark := store.ParseVersion(id)
	return Version{id, written, mark == store.Disabled, mark == store.Unsaved}
}

// Replaced returns when a rule lost one of its Versions.
func (sc *Scope) Replaced(name, version string) time.Time {
	info, err := os.Lstat(sc.rules.writer.History.Path(sc.catalog.Key, name, version))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// recoverSaved makes a version of each text that rulesfs wrote, and that was replaced with nothing watching.
func (sc *Scope) recoverSaved() {
	if sc.sync().Err != nil {
		return
	}
	kept := sc.rules.writer.History
	isCurrent := func(file string) bool {
		now, saved := sc.catalog.Check(file).File, kept.SavedCopy(sc.catalog.Key, file)
		return saved == nil || now != nil && now.Data == saved.Data
	}
	if replaced := slices.DeleteFunc(kept.Saved(sc.catalog.Key), isCurrent); len(replaced) > 0 {
		_ = sc.rules.writer.Locked(func() error { // the copies stay for a later try
			for _, file := range slices.DeleteFunc(replaced, isCurrent) {
				_ = kept.RecoverSaved(sc.catalog.Key, file)
			}
			return nil
		})
	}
}

// Version returns one of a rule's Versions, and when it was replaced.
func (sc *Scope) Version(name, version string) (string, Info, error) {
	if !rule.IsName(name) || !rule.IsName(version) || path.Base(version) != version {
		return "", Info{}, fs.ErrNotExist
	}
	f := disk.Read(sc.rules.writer.History.Path(sc.catalog.Key, name, version), nil)
	if f == nil {
		return "", Info{}, fs.ErrNotExist
	}
	return f.Data, Info{int64(len(f.Data)), f.Mode, f.ModTime}, about(filepath.Join(name, version), f.Err)
}
