//go:build linux || darwin

package fusefs

import (
	"context"
	iofs "io/fs"
	"syscall"

	"rulesfs/core"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
)

// Link makes a copy, which is all that tools want of it: to publish a finished file, or to keep a backup.
func (f *folder) Link(ctx context.Context, target fs.InodeEmbedder, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	linked := &file{fsys: f.fsys, link: link{f, name}}
	err := f.fsys.change(ctx, func(caller process, step *core.Step) error {
		original, ok := target.(*file)
		if !ok {
			return errFixed
		}
		source, err := original.place()
		if err != nil {
			return err
		}
		dest, err := f.placeOf(name)
		if err != nil {
			return err
		}
		if _, missing := dest.Stat(); missing == nil {
			return iofs.ErrExist
		}
		copied, err := copyText(step, source, dest)
		if err != nil {
			return err
		}
		return finishSave(copied, linked.link, caller)
	})
	return f.enter(ctx, "link", name, linked, err, out)
}
