package history

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rulesfs/core/internal/disk"
)

// With no mount, nothing sees another program replace a rule. So the last text that a command or the page gave it waits
// in SCOPE/saved/NAME, and becomes a version once the rule is found to have another. The caller holds the store's lock.

func (h *History) savedPath(scope, name string) string { return h.State.Path(scope, "saved", name) }

// Saved lists the names that have such a copy.
func (h *History) Saved(scope string) (names []string) {
	_ = fs.WalkDir(os.DirFS(h.savedPath(scope, ".")), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !disk.IsTemp(entry.Name()) {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// SavedText returns the copy of a name, or "".
func (h *History) SavedText(scope, name string) string {
	data, _ := os.ReadFile(h.savedPath(scope, name))
	return string(data)
}

// NoteSaved copies a file that was just written. The rule is stored whether or not that works.
func (h *History) NoteSaved(scope, name string, written *disk.File) {
	if h.SavedText(scope, name) != written.Data && h.RecoverSaved(scope, name) == nil && h.State.MakeDirLazily(filepath.Join(scope, "saved", filepath.Dir(name))) == nil {
		_ = disk.Replace(h.savedPath(scope, name), written.Data, disk.Attr{Mode: 0o600, ModTime: written.Changed(), Volatile: true})
	}
}

// RecoverSaved makes a version of a name's copy, unless one has that text.
func (h *History) RecoverSaved(scope, name string) error {
	saved := disk.Read(h.savedPath(scope, name), nil)
	if saved == nil {
		return nil
	}
	isKept := saved.Data == "" // as a power cut may leave it
	for _, version := range slices.Backward(h.Versions(scope, name)) {
		if data, _ := os.ReadFile(h.Path(scope, name, version)); string(data) == saved.Data {
			isKept = true
			break
		}
	}
	if !isKept {
		if _, err := h.Keep(scope, name, saved.Data, saved.ModTime, Plain, true); err != nil {
			return err
		}
	}
	return os.Remove(h.savedPath(scope, name))
}

// CarrySaved follows the rename of a rule or a folder.
func (h *History) CarrySaved(scope, from, to string) {
	if !h.State.Has(filepath.Join(scope, "saved", from)) || from == to {
		return
	}
	_ = h.RecoverSaved(scope, to)
	if os.MkdirAll(filepath.Dir(h.savedPath(scope, to)), 0o700) == nil {
		_ = os.Rename(h.savedPath(scope, from), h.savedPath(scope, to))
	}
}
