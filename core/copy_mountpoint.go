package core

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"rulesfs/core/disk"
	"rulesfs/core/message"
	"rulesfs/core/mounts"
	"rulesfs/core/prompt"
)

// A Copy is the plain rendered.md beneath a mountpoint, which keeps links to it working while nothing is mounted.
type Copy struct {
	rules *Rules
	dir   *os.Root // opened before mounting, so it still reaches beneath

	// What was there to begin with. Only a later change means that the place is no longer this Copy's.
	rival  string // the other rules that claim it, and may be unable to withdraw
	isLink bool
}

// OpenCopy must be called while nothing is mounted on dir.
func OpenCopy(rules *Rules, dir string) (*Copy, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &Copy{rules, root, rules.OtherRulesAt(dir), isForwarded(root)}, nil
}

// Close releases the directory.
func (c *Copy) Close() { _ = c.dir.Close() }

// Refresh brings the copy up to date, unless these rules have since moved away, or others have taken the place.
func (c *Copy) Refresh() error {
	rival := c.rules.OtherRulesAt(c.dir.Name())
	if taken, movedAway := rival != "" && rival != c.rival, !c.isLink && isForwarded(c.dir); taken || movedAway {
		return nil
	}
	_, err := c.rules.WritePrompt(c.dir, mounts.Rendered, 0o444, func() (string, error) { // status has its remark
		prompt, err := c.rules.Global().Prompt(View{})
		return prompt.Text, err
	})
	if err == nil {
		err = c.linkHere()
	}
	if err != nil {
		return message.CopyStale.With(mounts.Rendered, disk.Display(c.dir.Name()), err)
	}
	c.isLink = false
	return nil
}

// linkHere keeps a link to here/rendered.md working while nothing is mounted. A file of the user's by that name stays.
func (c *Copy) linkHere() error {
	if target, err := c.dir.Readlink(mounts.Here); err == nil && filepath.Base(target) == mounts.Here {
		_ = c.dir.Remove(mounts.Here) // it was forwarded, and the mount has come back
	}
	if err := c.dir.Symlink(".", mounts.Here); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

func isForwarded(dir *os.Root) bool {
	target, err := dir.Readlink(mounts.Rendered)
	return err == nil && filepath.Base(target) == mounts.Rendered
}

// ExposedCopy returns the path of the store's copy, if there is one and no mount covers it.
func ExposedCopy(rules *Rules) (path string, ok bool) {
	dir := rules.Mountpoint()
	if _, mounted := mounts.At(dir); mounted || dir == "" {
		return "", false
	}
	path = filepath.Join(dir, mounts.Rendered)
	_, err := os.Lstat(path)
	return path, err == nil
}

// RefreshExposed follows a change to the rules. While they are mounted, that is the daemon's job.
func RefreshExposed(rules *Rules) error {
	path, ok := ExposedCopy(rules)
	if !ok {
		return nil
	}
	return refreshCopy(rules, filepath.Dir(path))
}

// refreshCopy writes the copy in dir, on which nothing is mounted.
func refreshCopy(rules *Rules, dir string) error {
	c, err := OpenCopy(rules, dir)
	if err != nil {
		return err
	}
	defer c.Close()
	return c.Refresh()
}

// CopyIsStale reports whether an exposed copy differs from the current prompt.
func CopyIsStale(rules *Rules) bool {
	path, ok := ExposedCopy(rules)
	if !ok {
		return false
	}
	text, _ := os.ReadFile(path)
	return differs(rules, string(text))
}

// straysBesideCopy lists what was put beside an exposed copy, as if the rules were mounted.
func straysBesideCopy(rules *Rules) (paths []string) {
	if _, ok := ExposedCopy(rules); !ok {
		return nil
	}
	entries, _ := os.ReadDir(rules.Mountpoint())
	for _, entry := range entries {
		if name := entry.Name(); name != mounts.Rendered && !disk.IsTemp(name) && !isHere(rules.Mountpoint(), name) {
			paths = append(paths, filepath.Join(rules.Mountpoint(), name))
		}
	}
	return paths
}

// isHere reports whether a name in dir is the link that Refresh or Forward made.
func isHere(dir, name string) bool {
	target, err := os.Readlink(filepath.Join(dir, name))
	return name == mounts.Here && err == nil && (target == "." || filepath.Base(target) == mounts.Here)
}

// IsCopy tells a file that rulesfs wrote from one of the user's.
func IsCopy(path string) bool {
	if target, err := os.Readlink(path); err == nil {
		return filepath.Base(target) == mounts.Rendered
	}
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular() && (info.Size() == 0 || HoldsPrompt(path))
}

// HoldsPrompt reports whether a file's text is one that rulesfs rendered.
func HoldsPrompt(path string) bool {
	text, _ := os.ReadFile(path)
	return prompt.Is(string(text))
}

// ForwardCopy turns the copy at a former mountpoint, which nothing will refresh again, into a link to the new one.
func ForwardCopy(rules *Rules, former, dir string) error {
	path := filepath.Join(former, mounts.Rendered)
	if _, mounted := mounts.At(former); former == "" || former == dir || mounted || !IsCopy(path) {
		return nil
	}
	if err := refreshCopy(rules, former); err != nil { // takes any text that others added to history
		return err
	}
	if err := os.Remove(path); err != nil {
		return message.CopyStuck.With(disk.Display(path), err)
	}
	if isHere(former, mounts.Here) && os.Remove(filepath.Join(former, mounts.Here)) == nil {
		_ = os.Symlink(filepath.Join(dir, mounts.Here), filepath.Join(former, mounts.Here))
	}
	return os.Symlink(filepath.Join(dir, mounts.Rendered), path)
}
