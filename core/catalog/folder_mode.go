package catalog

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"syscall"

	"rulesfs/core/disk"
)

// openFolder is the mode of a folder that is made for a rule's sake.
const openFolder fs.FileMode = 0o755

// FolderMode returns the permissions that a folder has on disk, or that it would be made with.
func (c *Catalog) FolderMode(folder string) fs.FileMode {
	var info fs.FileInfo
	err := c.visit(func() (err error) {
		if c.reach(folder) == nil {
			return fs.ErrNotExist
		}
		info, err = c.stat(folder)
		return err
	})
	if err != nil {
		return openFolder
	}
	return info.Mode().Perm() | 0o700
}

// ReserveFolder makes a folder that keeps others out now, before it has rules. Any other comes with its first.
func (c *Catalog) ReserveFolder(folder string, mode fs.FileMode) error {
	if err := c.answers(folder); err != nil || mode&0o055 == 0o055 || disk.Exists(c.abs(folder)) {
		return err
	}
	if err := c.Open(); err != nil {
		return err
	}
	return cmp.Or(os.MkdirAll(c.abs(path.Dir(folder)), openFolder), os.Mkdir(c.abs(folder), mode|0o700))
}

// SetFolderMode says what others may do in a folder.
func (c *Catalog) SetFolderMode(folder string, mode fs.FileMode) error {
	if err := c.ReserveFolder(folder, mode); err != nil {
		return err
	}
	if info, err := disk.Stat(c.abs(folder)); err == nil && info.Mode()&0o077 != mode&0o077 {
		return os.Chmod(c.abs(folder), info.Mode()&^0o077|mode&0o077)
	}
	return nil
}

// DropEmptyFolder removes a folder that has nothing in it but its mode.
func (c *Catalog) DropEmptyFolder(folder string) {
	if c.answers(folder) == nil {
		_ = syscall.Rmdir(c.abs(folder)) // unlike os.Remove, that leaves a link
	}
}
