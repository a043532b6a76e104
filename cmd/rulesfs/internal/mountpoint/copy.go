package mountpoint

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core"
	"rulesfs/core/message"
)

// A Copy is the plain rendered.md beneath a mountpoint, which keeps links to it working while nothing is mounted.
type Copy struct {
	store *core.Store
	dir   *os.Root // opened before mounting, so it still reaches beneath

	// What was there to begin with. Only a later change means that the place is no longer this Copy's.
	rival  string // the other rules that claim it, and may be unable to withdraw
	isLink bool
}

// OpenCopy must be called while nothing is mounted on dir.
func OpenCopy(store *core.Store, dir string) (*Copy, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &Copy{store, root, store.OtherRulesAt(dir), isForwarded(root)}, nil
}

// Close releases the directory.
func (c *Copy) Close() { _ = c.dir.Close() }

// Refresh brings the copy up to date, unless these rules have since moved away, or others have taken the place.
func (c *Copy) Refresh() error {
	rival := c.store.OtherRulesAt(c.dir.Name())
	if taken, movedAway := rival != "" && rival != c.rival, !c.isLink && isForwarded(c.dir); taken || movedAway {
		return nil
	}
	_, err := c.store.WritePrompt(c.dir, Rendered, 0o444, func() (string, error) { // status has its remark
		prompt, err := c.store.Global().Prompt(core.View{})
		return prompt.Text, err
	})
	if err == nil {
		err = c.linkHere()
	}
	if err != nil {
		return message.CopyStale.With(Rendered, core.DisplayPath(c.dir.Name()), err)
	}
	c.isLink = false
	return nil
}

// linkHere keeps a link to here/rendered.md working while nothing is mounted. A file of the user's by that name stays.
func (c *Copy) linkHere() error {
	if target, err := c.dir.Readlink(Here); err == nil && filepath.Base(target) == Here {
		_ = c.dir.Remove(Here) // it was forwarded, and the mount has come back
	}
	if err := c.dir.Symlink(".", Here); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

func isForwarded(dir *os.Root) bool {
	target, err := dir.Readlink(Rendered)
	return err == nil && filepath.Base(target) == Rendered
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

// RefreshExposed follows a change to the rules. While they are mounted, that is the daemon's job.
func RefreshExposed(store *core.Store) error {
	path, ok := Exposed(store)
	if !ok {
		return nil
	}
	return Refresh(store, filepath.Dir(path))
}

// Refresh writes the copy in dir, on which nothing is mounted.
func Refresh(store *core.Store, dir string) error {
	c, err := OpenCopy(store, dir)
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
		if name := entry.Name(); name != Rendered && !core.IsTempName(name) && !isHere(store.Mountpoint(), name) {
			paths = append(paths, filepath.Join(store.Mountpoint(), name))
		}
	}
	return paths
}

// isHere reports whether a name in dir is the link that Refresh or Forward made.
func isHere(dir, name string) bool {
	target, err := os.Readlink(filepath.Join(dir, name))
	return name == Here && err == nil && (target == "." || filepath.Base(target) == Here)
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

// Forward turns the copy at a former mountpoint, which nothing will refresh again, into a link to the new one.
func Forward(store *core.Store, former, dir string) error {
	path := filepath.Join(former, Rendered)
	if _, mounted := At(former); former == "" || former == dir || mounted || !IsCopy(path) {
		return nil
	}
	if err := Refresh(store, former); err != nil { // takes any text that others added to history
		return err
	}
	if err := os.Remove(path); err != nil {
		return message.CopyStuck.With(core.DisplayPath(path), err)
	}
	if isHere(former, Here) && os.Remove(filepath.Join(former, Here)) == nil {
		_ = os.Symlink(filepath.Join(dir, Here), filepath.Join(former, Here))
	}
	return os.Symlink(filepath.Join(dir, Rendered), path)
}
