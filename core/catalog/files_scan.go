package catalog

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"rulesfs/core/disk"
	"rulesfs/core/message"
)

// maxFolders keeps a link to a huge tree from costing every read.
const maxFolders = 10_000

// ErrSeen marks a link to a folder whose rules are there already, so that none is missing.
var ErrSeen = errors.New("seen")

// A survey lists folders, and reads no file. So a tree that is too large is refused before any of it changes.
type survey struct {
	*Tree
	found map[string]bool // files
	queue []string        // links, which wait until each resolved folder has its own name
	seen  map[string]string
}

func (t *Tree) newSurvey() *survey {
	if t.folders == nil {
		t.folders, t.links, t.gaps = map[string]*folder{}, map[string]fs.FileInfo{}, map[string]error{}
	}
	return &survey{Tree: t, found: map[string]bool{}, seen: map[string]string{}}
}

func (t *Tree) scanAll(top fs.FileInfo) error {
	start := time.Now()
	t.Close()
	s, resolved := t.newSurvey(), disk.Resolve(t.Path)
	if t.aliased = resolved != t.Path; !disk.Remote(t.Path) {
		t.feed = t.Watcher.NewFeed()
	}
	if err := s.enter(".", resolved, top); err != nil {
		t.Close()
		return err
	}
	for len(s.queue) > 0 {
		slices.Sort(s.queue) // of two links to one folder, every process follows the same
		link := s.queue[0]
		s.queue = s.queue[1:]
		s.followLink(link)
	}
	if t.tooMany = len(s.found) > MaxFiles; !t.tooMany {
		s.apply(slices.Collect(maps.Keys(t.files)))
	}
	t.nextAudit = time.Now().Add(max(minAuditGap, auditShare*time.Since(start)))
	if t.tooMany {
		return ErrTooMany
	}
	return nil
}

// scan looks at some folders again. It fails if only a scan of everything can say what they are.
func (t *Tree) scan(names ...string) (ok bool) {
	// First end all the old watches: a folder that was renamed would otherwise keep its old name in events.
	var before []string
	for _, name := range names {
		files, linked := t.forget(name)
		if before = append(before, files...); linked {
			return false
		}
	}
	s := t.newSurvey()
	slices.Sort(names)
	for _, name := range names {
		if parent := t.folders[path.Dir(name)]; parent != nil && !parent.children[name] && t.Enter(name) {
			if info, err := os.Lstat(t.abs(name)); err == nil {
				s.meet(parent, name, info.Mode())
			}
		}
	}
	if len(s.queue) > 0 || len(t.files)-len(before)+len(s.found) > MaxFiles {
		return false
	}
	s.apply(before)
	return true
}

func (s *survey) enter(name, resolved string, identity fs.FileInfo) error {
	s.Progress()
	f := &folder{resolved: resolved, identity: identity, remote: disk.Remote(resolved), files: map[string]bool{}, children: map[string]bool{}}
	// Before listing, so that nothing falls in between.
	if f.watched = !f.remote && s.feed.Add(resolved, name); !f.watched {
		s.unwatched++
	}
	s.folders[name], s.seen[resolved] = f, name
	entries, err := list(resolved)
	for _, entry := range entries {
		switch child := path.Join(name, entry.Name()); {
		case s.Accept(child):
			s.found[child] = true
		case s.Enter(child):
			s.meet(f, child, entry.Type())
		}
	}
	return err
}

func list(dir string) ([]fs.DirEntry, error) {
	opened, err := os.Open(itself(dir))
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return opened.ReadDir(0)
}

// meet takes a name that could be a folder's.
func (s *survey) meet(parent *folder, name string, mode fs.FileMode) {
	switch {
	case mode&fs.ModeSymlink != 0:
		s.queue = append(s.queue, name)
	case mode.IsDir():
		s.descend(name, filepath.Join(parent.resolved, path.Base(name)))
	default:
		return
	}
	parent.children[name] = true
}

func (s *survey) followLink(name string) {
	resolved, err := disk.Follow(s.abs(name))
	info, _ := disk.Stat(s.abs(name))
	switch {
	case info != nil && !info.IsDir():
		return
	case errors.Is(err, disk.ErrOwnMount):
		s.gaps[name] = err
	case err != nil:
		s.gaps[name] = message.Invalid(message.BrokenLink.With(message.Cause(err)))
	case disk.Within(resolved, s.folders[path.Dir(name)].resolved) || disk.Within(resolved, s.folders["."].resolved):
		s.gaps[name] = message.Is(ErrSeen, message.LinkLoop)
	default:
		s.descend(name, resolved)
	}
	s.links[name] = info
	s.folders[path.Dir(name)].children[name] = true
}

func (s *survey) descend(name, resolved string) {
	var info fs.FileInfo
	var err error
	switch other, seen := s.seen[resolved]; {
	case seen:
		err = message.Is(ErrSeen, message.SameFolder.With(other))
	case len(s.folders) > maxFolders:
		err = message.Is(message.TooManyRules, message.FolderLimit)
	case s.Guard != nil:
		err = s.Guard(resolved)
	}
	if err == nil {
		info, err = os.Lstat(resolved)
	}
	if err == nil {
		err = s.enter(name, resolved, info)
	}
	if err != nil {
		s.forget(name)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.gaps[name] = message.Cause(err)
	}
}

// apply reads what the survey found, and drops the files that were there before and are not now.
func (s *survey) apply(before []string) {
	var fresh []string
	for file := range s.found {
		if in := s.folders[path.Dir(file)]; in == nil {
			delete(s.found, file) // its folder failed half way
		} else if in.files[file] = true; s.files[file] == nil {
			fresh = append(fresh, file)
		} else {
			s.check(file)
		}
	}
	slices.Sort(fresh) // so that what is parsed lies in memory much as it will be walked
	s.loadAll(fresh)
	for _, file := range before {
		if !s.found[file] {
			s.take(file, nil)
		}
	}
}
