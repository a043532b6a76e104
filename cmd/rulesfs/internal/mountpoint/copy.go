package mountpoint

import (
	"fmt"
	"os"
	"path/filepath"

	"rulesfs/core"
)

// A Copy is the plain rendered.md beneath a mountpoint, which keeps links to it working while nothing is mounted.
type Copy struct {
	store *core.Store
	dir   *os.Root // opened before mounting, so it still reaches beneath
}

// OpenCopy must be called while nothing is mounted on dir.
func OpenCopy(store *core.Store, dir string) (*Copy, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &Copy{store, root}, nil
}

// Close releases the directory.
func (c *Copy) Close() { _ = c.dir.Close() }

// Refresh brings the copy up to date, unless the mountpoint has gone to other rules.
func (c *Copy) Refresh() error {
	if c.store.Mountpoint() != c.dir.Name() {
		return nil
	}
	return c.write()
}

func (c *Copy) write() error {
	_, err := c.store.WritePrompt(c.dir, Rendered, 0o444, func() (string, error) { // status has its remark
		prompt, err := c.store.Global().Prompt(core.View{})
		return prompt.Text, err
	})
	if err != nil {
		return fmt.Errorf("cannot update the copy of %s in %s: %w", Rendered, core.DisplayPath(c.dir.Name()), err)
	}
	return nil
}

// Exposed returns the path of the store's copy, if there is one and no mount covers it.
func Exposed(store *core.Store) (path string, ok bool) {
	dir := store.Mountpoint()
	if _, mounted := At(dir); mounted || dir == "" {
		return "", false
	}
	path = filepath.Join(dir, Rendered)
	_, err := os.Lstat(path)
	return path, err == nil
}

// RefreshExposed is for commands that change the rules while nothing is mounted.
func RefreshExposed(store *core.Store) error {
	if _, ok := Exposed(store); !ok {
		return nil
	}
	c, err := OpenCopy(store, store.Mountpoint())
	if err != nil {
		return err
	}
	defer c.Close()
	return c.Refresh()
}

// Stale reports whether an exposed copy differs from the current prompt.
func Stale(store *core.Store) bool {
	path, ok := Exposed(store)
	if !ok {
		return false
	}
	text, _ := os.ReadFile(path)
	return differs(store, string(text))
}

// Strays lists what was put beside an exposed copy, as if the rules were mounted.
func Strays(store *core.Store) (paths []string) {
	if _, ok := Exposed(store); !ok {
		return nil
	}
	entries, _ := os.ReadDir(store.Mountpoint())
	for _, entry := range entries {
		if name := entry.Name(); name != Rendered && !core.IsTempName(name) {
			paths = append(paths, filepath.Join(store.Mountpoint(), name))
		}
	}
	return paths
}

// IsCopy tells a file that rulesfs wrote from one of the user's.
func IsCopy(path string) bool {
	if target, err := os.Readlink(path); err == nil {
		return filepath.Base(target) == Rendered
	}
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular() && (info.Size() == 0 || HoldsPrompt(path))
}

// HoldsPrompt reports whether a file's text is one that rulesfs rendered.
func HoldsPrompt(path string) bool {
	text, _ := os.ReadFile(path)
	return core.IsPrompt(string(text))
}

// forward turns the copy at a former mountpoint, which nothing will refresh again, into a link to the new one.
func forward(store *core.Store, former, dir string) error {
	path := filepath.Join(former, Rendered)
	if _, mounted := At(former); mounted || !IsCopy(path) {
		return nil
	}
	old, err := OpenCopy(store, former)
	if err != nil {
		return err
	}
	defer old.Close()
	if err := old.write(); err != nil { // takes any text that others added to history
		return err
	}
	if err := os.Remove(path); err != nil {
		return fmt.Errorf("%s would go stale, and cannot be removed: %w", core.DisplayPath(path), err)
	}
	return os.Symlink(filepath.Join(dir, Rendered), path)
}
