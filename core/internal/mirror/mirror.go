// Package mirror keeps a directory's files in memory, and reads again only what has changed.
//
// It trusts events as far as they go. It checks by stat what they cannot show: a replaced directory,
// and files that have a second name. It lists the whole directory when there are no events to trust.
package mirror

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"rulesfs/core/internal/disk"
	"rulesfs/core/internal/fault"
	"rulesfs/core/internal/watch"
)

// MaxFiles is the most rules that one directory may hold.
const MaxFiles = 50_000

// ErrTooMany refuses a directory past MaxFiles.
var ErrTooMany = fault.New(fault.ErrTooMany, "a directory may hold at most 50,000 rules")

// A few writes raise no event at all: through mmap, or through a hard link made after the file was read.
// So a reader also checks every stamp now and then, for at most 1/auditShare of the time.
const (
	minAuditGap = time.Second
	auditShare  = 100
)

// A Dir mirrors one directory. Set the exported fields before use. It is not safe for concurrent use.
type Dir struct {
	Path     string
	Accept   func(name string) bool
	Guard    disk.Guard
	Watcher  *watch.Watcher
	Optional bool                                   // a missing directory is an empty one
	Changed  func(name string, old, now *disk.File) // either may be nil

	files     map[string]*disk.File
	unwatched map[string]bool // files that can change with no event
	feed      *watch.Feed
	identity  fs.FileInfo
	aliased   bool // Path has a symlink in it, which can be repointed with no event
	remote    bool
	nextAudit time.Time
	vanished  bool
	stirs     uint64
}

// File returns the last seen version of a name, or nil.
func (d *Dir) File(name string) *disk.File { return d.files[name] }

// Files returns all files by name. The caller must not change the map.
func (d *Dir) Files() map[string]*disk.File { return d.files }

// Found reports whether the last Sync found the directory.
func (d *Dir) Found() bool { return d.identity != nil }

// Stirs is a count that grows whenever a Sync finds that any name may have changed, accepted or not.
func (d *Dir) Stirs() uint64 { return d.stirs }

// NeedsPolling reports whether a change could come without an event.
func (d *Dir) NeedsPolling() bool {
	if d.identity == nil {
		return !d.Optional
	}
	return d.feed == nil || d.aliased || len(d.unwatched) > 0
}

// Close ends the watch.
func (d *Dir) Close() {
	d.feed.Close()
	d.feed, d.identity = nil, nil
}

// Sync catches up with all that came before the Watcher's last barrier. With an error, the files stay as they were.
//
// It reports whether a file went missing. That may be one half of a rename which came after the
// barrier, so the caller should sync again.
func (d *Dir) Sync() (vanished bool, err error) {
	d.vanished = false
	info, err := disk.Stat(d.Path)
	if err != nil {
		d.Close()
		if d.Optional && errors.Is(err, fs.ErrNotExist) {
			d.dropAllBut(nil)
			return false, nil
		}
		return false, err
	}
	names, lost := d.feed.Take()
	if lost || d.identity == nil || !os.SameFile(info, d.identity) || time.Now().After(d.nextAudit) ||
		len(d.files)+len(names) > MaxFiles {
		err := d.scan(info)
		return d.vanished, err
	}
	for name := range names {
		if d.stirs++; d.Accept(name) {
			d.Reload(name)
		}
	}
	for name := range d.unwatched {
		d.Check(name)
	}
	return d.vanished, nil
}

func (d *Dir) scan(info fs.FileInfo) error {
	start := time.Now()
	d.stirs++
	d.Close()
	d.remote = disk.Remote(d.Path)
	if d.Watcher != nil && !d.remote {
		resolved := disk.Resolve(d.Path)
		d.aliased = resolved != d.Path
		d.feed = d.Watcher.Add(resolved) // before listing, so that nothing falls in between
	}
	names, err := d.list()
	if err != nil {
		return err
	}
	d.identity = info
	var fresh []string
	for name := range names {
		if d.files[name] == nil {
			fresh = append(fresh, name)
		} else {
			d.Check(name)
		}
	}
	d.loadAll(fresh)
	d.dropAllBut(names)
	d.nextAudit = time.Now().Add(max(minAuditGap, auditShare*time.Since(start)))
	return nil
}

func (d *Dir) list() (map[string]bool, error) {
	dir, err := os.Open(d.itself())
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	entries, err := dir.Readdirnames(0)
	if err != nil {
		return nil, err
	}
	names := make(map[string]bool, len(entries))
	for _, name := range entries {
		if d.Accept(name) {
			names[name] = true
		}
	}
	if len(names) > MaxFiles {
		return nil, ErrTooMany
	}
	return names, nil
}

// itself is a path that only a directory which can be entered has. Opening it cannot block on a FIFO.
func (d *Dir) itself() string { return d.Path + string(filepath.Separator) + "." }

func (d *Dir) dropAllBut(names map[string]bool) {
	for name := range d.files {
		if !names[name] {
			d.set(name, nil)
		}
	}
}

// Check brings one name up to date, with no need for a barrier.
func (d *Dir) Check(name string) *disk.File {
	if old := d.files[name]; old != nil && !d.remote && old.StillAt(filepath.Join(d.Path, name)) {
		return old
	}
	return d.Reload(name)
}

// Reload reads one name again.
func (d *Dir) Reload(name string) *disk.File { return d.take(name, d.read(name)) }

// loadAll reads ahead while Changed works, which takes about as long.
func (d *Dir) loadAll(names []string) {
	files := make(chan *disk.File, len(names))
	go func() {
		for _, name := range names {
			files <- d.read(name)
		}
	}()
	for _, name := range names {
		d.take(name, <-files)
	}
}

func (d *Dir) read(name string) *disk.File { return disk.Read(filepath.Join(d.Path, name), d.Guard) }

func (d *Dir) take(name string, now *disk.File) *disk.File {
	if now != nil && now.Link == "" && errors.Is(now.Err, disk.ErrFolder) {
		now = nil
	}
	if now == nil || now.Err != nil {
		if _, err := os.Stat(d.itself()); err != nil && !d.Optional {
			return d.files[name] // the directory is out of reach, which says nothing about the file
		}
	}
	d.set(name, now)
	return now
}

func (d *Dir) set(name string, now *disk.File) {
	old := d.files[name]
	if d.files == nil {
		d.files, d.unwatched = map[string]*disk.File{}, map[string]bool{}
	}
	delete(d.unwatched, name)
	if now == nil {
		d.vanished = d.vanished || old != nil
		delete(d.files, name)
	} else {
		if old != nil && old.Data == now.Data {
			now.Data = old.Data // parsed rules point into the old copy; do not keep two
		}
		d.files[name] = now
		if now.Shared() || now.Err != nil {
			d.unwatched[name] = true
		}
	}
	if !disk.SameText(old, now) {
		d.Changed(name, old, now)
	}
}
