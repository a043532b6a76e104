package catalog

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// This file keeps the files of a directory tree in memory, and reads again only what has changed.
//
// It trusts events as far as they go. It checks by stat what they cannot show: a replaced directory,
// links, and files that have a second name. It lists everything when there are no events to trust.
//
// Paths are relative to the top of the tree, with / between folders. The top itself is ".".

// MaxFiles is the most rules that one tree may hold.
const MaxFiles = 50_000

// ErrTooMany refuses a tree past MaxFiles.
var ErrTooMany = message.Is(message.TooManyRules, message.RuleLimit)

// A few writes raise no event at all: through mmap, or through a hard link made after the file was read.
// So a reader also checks every stamp now and then, for at most 1/auditShare of the time.
const (
	minAuditGap = time.Second
	auditShare  = 100
)

// A Tree mirrors one directory. Set the exported fields before use. It is not safe for concurrent use.
type Tree struct {
	Path     string
	Accept   func(file string) bool
	Enter    func(folder string) bool
	Guard    disk.Guard
	Watcher  *Watcher
	Optional bool                                   // a missing directory is an empty one
	Changed  func(file string, old, now *disk.File) // either may be nil
	Progress func()                                 // called for each file or folder that is looked at

	files     map[string]*disk.File
	shared    map[string]bool // files that can change with no event
	folders   map[string]*folder
	links     map[string]fs.FileInfo // symlinks that lead to a folder, or may come to; nil for nowhere
	gaps      map[string]error
	feed      *Feed
	unwatched int  // folders
	aliased   bool // Path has a symlink in it, which can be repointed with no event
	tooMany   bool
	nextAudit time.Time
	vanished  bool
	renamed   bool
}

// File returns the last seen version of a file, or nil.
func (t *Tree) File(file string) *disk.File { return t.files[file] }

// Files returns all files by path. The caller must not change the map.
func (t *Tree) Files() map[string]*disk.File { return t.files }

// Gaps returns the folders that could not be entered, and why. The caller must not change the map.
func (t *Tree) Gaps() map[string]error { return t.gaps }

// Found reports whether the last Sync found the directory.
func (t *Tree) Found() bool { return t.folders["."] != nil }

// Renamed reports whether a directory that is not found is known to have been moved, with its files in it.
func (t *Tree) Renamed() bool { return t.renamed }

// NeedsPolling reports whether a change could come without an event.
func (t *Tree) NeedsPolling() bool {
	if !t.Found() {
		return !t.Optional
	}
	return t.unwatched > 0 || t.aliased || !t.tooMany && len(t.shared)+len(t.links) > 0
}

// Vanished reports whether a file went missing since the last call. That may be one half of a rename
// which came after the Watcher's barrier, so the caller should sync again.
func (t *Tree) Vanished() (vanished bool) {
	vanished, t.vanished = t.vanished, false
	return vanished
}

// Close ends the watches, and has the next Sync look at everything.
func (t *Tree) Close() {
	t.forget(".")
	t.feed = nil
}

// Sync catches up with all that came before the Watcher's last barrier, at least in one folder and beneath it.
// With an error, the files stay as they were.
func (t *Tree) Sync(within string) error {
	info, err := disk.Stat(t.Path)
	if err != nil {
		return t.lose(err)
	}
	changed, lost := t.feed.Take()
	switch top := t.folders["."]; {
	case top == nil || !os.SameFile(info, top.identity) || t.linksChanged():
		return t.scanAll(info)
	case t.unwatched > 0 && within != "." && !t.tooMany:
		return t.poll(within, info)
	case lost || t.unwatched > 0 || time.Now().After(t.nextAudit) || len(changed) > 0 && len(t.files)+len(changed) > MaxFiles:
		return t.scanAll(info)
	case t.tooMany && len(changed) > 0:
		return t.scanAll(info)
	case t.tooMany:
		return ErrTooMany
	}
	return t.follow(changed, info)
}

func (t *Tree) lose(cause error) error {
	if t.Found() {
		t.Watcher.Barrier()
		t.renamed = t.feed.Renamed()
	}
	t.Close()
	if !t.Optional || !errors.Is(cause, fs.ErrNotExist) {
		return cause
	}
	for file := range t.files {
		t.Put(file, nil)
	}
	return nil
}

// poll leaves the rest of the tree, and the events that Sync took, to the next Sync of everything.
func (t *Tree) poll(within string, top fs.FileInfo) error {
	t.nextAudit = time.Time{}
	if t.reach(path.Dir(within)) == nil || t.scan(within) {
		return nil
	}
	return t.scanAll(top)
}

func (t *Tree) follow(changed map[string]bool, top fs.FileInfo) error {
	var folders []string
	for name := range changed {
		if t.Enter(name) {
			folders = append(folders, name)
		}
	}
	if len(folders) > 0 && !t.scan(folders...) {
		return t.scanAll(top)
	}
	for name := range changed {
		if t.Accept(name) && t.folders[path.Dir(name)] != nil {
			t.take(name, t.read(name))
		}
	}
	for file := range t.shared {
		t.check(file)
	}
	return nil
}

// abs does not clean the path, which each stat of a rule would pay for.
func (t *Tree) abs(name string) string {
	return t.Path + string(filepath.Separator) + filepath.FromSlash(name)
}
