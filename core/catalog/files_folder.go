package catalog

import (
	"io/fs"
	"iter"
	"maps"
	"os"
	"path"
	"slices"

	"rulesfs/core/disk"
)

// A folder is one directory that the Tree has entered.
type folder struct {
	resolved string // its path with no symlinks
	identity fs.FileInfo
	remote   bool
	watched  bool
	files    map[string]bool
	children map[string]bool // folders, links and gaps
}

// FilesUnder yields the files in a folder, at any depth.
func (t *Tree) FilesUnder(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for queue := []*folder{t.folders[name]}; len(queue) > 0; queue = queue[1:] {
			if queue[0] == nil {
				continue
			}
			for file := range queue[0].files {
				if !yield(file) {
					return
				}
			}
			for child := range queue[0].children {
				queue = append(queue, t.folders[child])
			}
		}
	}
}

// Links yields the files and folders that are symlinks.
func (t *Tree) Links() iter.Seq[string] {
	links := slices.Collect(maps.Keys(t.links))
	for file := range t.shared {
		if t.files[file].Link != "" {
			links = append(links, file)
		}
	}
	return slices.Values(links)
}

// Entered reports whether the Tree has a folder's files, as of now.
func (t *Tree) Entered(name string) bool { return t.reach(name) != nil }

// Folders yields every folder, with its path on disk.
func (t *Tree) Folders() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for name, f := range t.folders {
			if !yield(name, f.resolved) {
				return
			}
		}
	}
}

// reach returns a folder as it is now, or nil. It needs no barrier, so it finds one that was made a moment ago.
func (t *Tree) reach(name string) *folder {
	if name == "." {
		if !t.Found() {
			_ = t.Sync(".")
		}
		return t.folders["."]
	}
	if !t.Enter(name) || t.reach(path.Dir(name)) == nil {
		return nil
	}
	info, _ := disk.Stat(t.abs(name))
	known := t.folders[name]
	switch target, isLink := t.links[name]; {
	case known != nil && sameFolder(known.identity, info), known == nil && isLink && sameFolder(target, info):
		return known
	case known == nil && !isLink && info == nil, t.tooMany:
		return nil
	}
	if _, err := os.Stat(itself(t.Path)); err == nil && !t.scan(name) {
		t.Close()
		_ = t.Sync(".")
	}
	return t.folders[name]
}

func sameFolder(a, b fs.FileInfo) bool { return a == nil && b == nil || os.SameFile(a, b) }

func (t *Tree) linksChanged() bool {
	for name, target := range t.links {
		t.Progress()
		if now, _ := disk.Stat(t.abs(name)); !sameFolder(target, now) {
			return true
		}
	}
	return false
}

// forget drops a folder and all beneath it, and ends their watches. It returns the files that they had,
// which stay in the Tree, and whether a link was among them.
func (t *Tree) forget(name string) (files []string, linked bool) {
	_, linked = t.links[name]
	delete(t.links, name)
	delete(t.gaps, name)
	if parent := t.folders[path.Dir(name)]; parent != nil {
		delete(parent.children, name)
	}
	f := t.folders[name]
	if f == nil {
		return nil, linked
	}
	delete(t.folders, name)
	if f.watched {
		t.feed.Remove(f.resolved)
	} else {
		t.unwatched--
	}
	for file := range f.files {
		files = append(files, file)
	}
	for child := range f.children {
		below, linkedBelow := t.forget(child)
		files, linked = append(files, below...), linked || linkedBelow
	}
	return files, linked
}
