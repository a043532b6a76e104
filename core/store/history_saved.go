package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rulesfs/core/disk"
	"rulesfs/core/rule"
)

// With no mount, nothing sees another program replace a rule's file. So a copy of what rulesfs last wrote there waits in
// SCOPE/saved/FILE, and becomes a version once the file is found to differ. Whoever changes the copies holds the store's lock.

func (h *History) savedPath(scope, file string) string { return h.State.Path(scope, "saved", file) }

// Saved lists the files that have such a copy.
func (h *History) Saved(scope string) (files []string) {
	_ = fs.WalkDir(os.DirFS(h.savedPath(scope, ".")), ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !disk.IsTemp(entry.Name()) {
			files = append(files, file)
		}
		return nil
	})
	return files
}

// SavedCopy returns the copy of a file, or nil.
func (h *History) SavedCopy(scope, file string) *disk.File {
	return disk.Read(h.savedPath(scope, file), nil)
}

// NoteSaved follows a change of a file from old to now, either of which may be nil. The change stands whether or not that works.
func (h *History) NoteSaved(scope, file string, old, now *disk.File) {
	saved := h.SavedCopy(scope, file)
	isCopyOf := func(f *disk.File) bool { return f != nil && f.Data == saved.Data }
	if saved != nil && !isCopyOf(old) && !isCopyOf(now) && h.RecoverSaved(scope, file) != nil {
		return
	}
	if now == nil || now.Err != nil {
		_ = os.Remove(h.savedPath(scope, file))
		return
	}
	if h.State.MakeDirLazily(filepath.Join(scope, "saved", filepath.Dir(file))) == nil {
		_ = disk.Replace(h.savedPath(scope, file), now.Data, disk.Attr{Mode: 0o600, ModTime: now.Changed(), Volatile: true})
	}
}

// RecoverSaved makes a version of a file's copy, unless its text was kept when it was replaced.
func (h *History) RecoverSaved(scope, file string) error {
	saved, name := h.SavedCopy(scope, file), string(rule.NameOf(file))
	if saved == nil {
		return nil
	}
	isKept := slices.ContainsFunc(h.Versions(scope, name), func(version string) bool {
		if born, _ := ParseVersion(version); born.Before(saved.ModTime) {
			return false
		}
		data, _ := os.ReadFile(h.Path(scope, name, version))
		return string(data) == saved.Data
	})
	if !isKept && saved.Data != "" { // a power cut may leave it empty
		if _, err := h.Keep(scope, name, saved.Data, saved.ModTime, MarkIf(name != file), true); err != nil {
			return err
		}
	}
	return os.Remove(h.savedPath(scope, file))
}

// CarrySaved follows the rename of a file or a folder.
func (h *History) CarrySaved(scope, from, to string) {
	if !h.State.Has(filepath.Join(scope, "saved", from)) {
		return
	}
	_ = h.RecoverSaved(scope, to)
	if os.MkdirAll(filepath.Dir(h.savedPath(scope, to)), 0o700) == nil {
		_ = os.Rename(h.savedPath(scope, from), h.savedPath(scope, to))
	}
}
