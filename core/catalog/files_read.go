package catalog

import (
	"errors"
	"os"
	"path"
	"path/filepath"

	"rulesfs/core/disk"
)

// Check brings one file up to date, with no need for a barrier.
func (t *Tree) Check(file string) *disk.File {
	if !t.admits(file) {
		return t.files[file]
	}
	return t.check(file)
}

// Reload is Check for a file that is known to have changed.
func (t *Tree) Reload(file string) {
	if t.admits(file) {
		t.take(file, t.read(file))
	}
}

// admits brings the folders on the way to a file up to date, and reports whether it may be read.
func (t *Tree) admits(file string) bool {
	folder := path.Dir(file)
	return t.Accept(file) && (folder == "." || t.reach(folder) != nil)
}

func (t *Tree) check(file string) *disk.File {
	t.Progress()
	in, old := t.folders[path.Dir(file)], t.files[file]
	if old != nil && in != nil && !in.remote && old.StillAt(t.abs(file)) {
		return old
	}
	return t.take(file, t.read(file))
}

// loadAll reads ahead while Changed works, which takes about as long.
func (t *Tree) loadAll(names []string) {
	files := make(chan *disk.File, len(names))
	go func() {
		for _, name := range names {
			files <- t.read(name)
		}
	}()
	for _, name := range names {
		t.take(name, <-files)
	}
}

func (t *Tree) read(file string) *disk.File {
	t.Progress()
	return disk.Read(t.abs(file), t.Guard)
}

func (t *Tree) take(file string, now *disk.File) *disk.File {
	if now != nil && now.Link == "" && errors.Is(now.Err, disk.ErrFolder) {
		now = nil
	}
	if now == nil || now.Err != nil {
		if _, err := os.Stat(itself(t.Path)); err != nil && !t.Optional {
			return t.files[file] // the directory is out of reach, which says nothing about the file
		}
	}
	t.Put(file, now)
	return now
}

// itself is a path that only a directory which can be entered has. Opening it cannot block on a FIFO.
func itself(dir string) string { return dir + string(filepath.Separator) + "." }

// Put sets what the mirror has of a file, until it is next looked at.
func (t *Tree) Put(file string, now *disk.File) {
	old, in := t.files[file], t.folders[path.Dir(file)]
	if t.files == nil {
		t.files, t.shared = map[string]*disk.File{}, map[string]bool{}
	}
	delete(t.shared, file)
	if now == nil {
		t.vanished = t.vanished || old != nil
		delete(t.files, file)
	} else {
		if old != nil && old != now && old.Data == now.Data {
			now.Data = old.Data // parsed rules point into the old copy; do not keep two
		}
		t.files[file] = now
		if now.Shared() || now.Err != nil {
			t.shared[file] = true
		}
	}
	if in != nil && now == nil {
		delete(in.files, file)
	} else if in != nil {
		in.files[file] = true
	}
	if !disk.SameText(old, now) {
		t.Changed(file, old, now)
	}
}
