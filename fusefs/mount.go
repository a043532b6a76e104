//go:build linux || darwin

package fusefs

import (
	"log"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// A Server serves one mount.
type Server struct {
	fuse *fuse.Server
	root *scopeDir
	dir  string
}

// filesystem is what all nodes of one mount share.
type filesystem struct {
	store   *core.Store
	log     *log.Logger
	owner   fuse.Owner
	changed atomic.Int64 // the modification time of every directory, in nanoseconds

	mu     sync.Mutex
	bursts map[process]*burst
}

// Mount serves store, which must be opened with Watch, at dir until it is unmounted. The mount's source
// is the rules directory, and its type is fuse.rulesfs. Each refused call is logged with its cause, which
// an errno is too small to carry.
func Mount(store *core.Store, dir string, logger *log.Logger) (*Server, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = store.SetMountpoint(core.ResolvePath(dir))
	}
	if err != nil {
		return nil, err
	}
	fsys := &filesystem{
		store: store, log: logger, bursts: map[process]*burst{},
		owner: fuse.Owner{Uid: uint32(os.Getuid()), Gid: uint32(os.Getgid())},
	}
	fsys.touch()
	root := newScopeDir(fsys, store.Global())
	server, err := fs.Mount(dir, root, &fs.Options{
		MountOptions: fuse.MountOptions{
			FsName:             store.Dir(),
			Name:               "rulesfs",
			DirectMount:        os.Geteuid() == 0,
			DisableXAttrs:      true, // any other answer makes sed -i and cp -a complain
			DisableReadDirPlus: true, // its entries would expire before use
			DisableSplice:      true, // every read is served from memory
			Logger:             logger,
		},
		RootStableAttr:    &fs.StableAttr{Ino: 1},
		FirstAutomaticIno: 2,
		NullPermissions:   true,
		Logger:            logger,
	})
	if err != nil {
		return nil, err
	}
	return &Server{server, root, dir}, nil
}

// Wait returns when the mount is gone and its last file is closed.
func (s *Server) Wait() { s.fuse.Wait() }

func (fsys *filesystem) lock() (unlock func()) {
	fsys.mu.Lock()
	return fsys.mu.Unlock
}

func (fsys *filesystem) touch() { fsys.changed.Store(time.Now().UnixNano()) }

// fill turns an Info into the kernel's form.
func (fsys *filesystem) fill(out *fuse.Attr, info core.Info) {
	out.Mode, out.Size, out.Nlink, out.Owner = uint32(info.Mode.Perm()), uint64(info.Size), 1, fsys.owner
	out.SetTimes(&info.ModTime, &info.ModTime, &info.ModTime)
}
