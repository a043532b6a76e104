//go:build linux || darwin

package fusefs

import (
	"context"
	iofs "io/fs"
	"path/filepath"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"
)

// A sessionsDir is sessions/, where mkdir makes a session and rmdir removes an empty one.
type sessionsDir struct{ dir }

func newSessionsDir(fsys *filesystem) *sessionsDir {
	d := &sessionsDir{}
	d.fsys, d.contents, d.mode, d.lasting = fsys, d, 0o755, true
	return d
}

func (d *sessionsDir) list() ([]fuse.DirEntry, error) {
	return entriesOf(syscall.S_IFDIR, d.fsys.store.Sessions()...), nil
}

func (d *sessionsDir) find(_ context.Context, id string) (node, error) {
	scope, err := d.fsys.store.Session(id)
	if err != nil || !scope.Exists() || filepath.Base(scope.MountPath()) != id {
		return nil, iofs.ErrNotExist
	}
	return d.scopeDir(id, scope), nil
}

func (d *sessionsDir) Mkdir(ctx context.Context, id string, _ uint32, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	var child node
	_, err := d.fsys.store.JoinSession(id, "", "")
	if err == nil {
		child, err = d.find(ctx, id)
	}
	return d.enter(ctx, "mkdir", id, child, err, out)
}

func (d *sessionsDir) Rmdir(_ context.Context, id string) syscall.Errno {
	return d.answer("rmdir", id, d.fsys.store.RemoveSession(id))
}
