//go:build linux || darwin

package fusefs

import (
	"log"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
	"rulesfs/core/disk"
	"rulesfs/fusefs/internal/proc"
	"rulesfs/fusefs/internal/tree"
)

// A Server serves one mount.
type Server struct {
	fuse *fuse.Server
	fsys *filesystem
	dir  string
	send func(notices []string) // to the herald
}

// filesystem is what all nodes of one mount share.
type filesystem struct {
	rules  *core.Rules
	tree   *tree.Tree
	root   *fs.Inode
	log    *log.Logger
	owner  fuse.Owner
	device atomic.Uint64
	texts  recentTexts

	herald  atomic.Uint32       // its process, or 0
	cued    atomic.Pointer[dir] // where it is making its call
	windows windows
}

// Mount serves store, which must be opened with Watch, at mountpoint until it is unmounted. The mount's source
// is the rules directory, and its type is fuse.rulesfs. Each refused call is logged with its cause, which
// an errno is too small to carry.
func Mount(rules *core.Rules, mountpoint string, logger *log.Logger) (*Server, error) {
	mountpoint, err := filepath.Abs(mountpoint)
	if err == nil {
		err = rules.SetMountpoint(disk.Resolve(mountpoint))
	}
	if err != nil {
		return nil, err
	}
	fsys := &filesystem{
		rules: rules, log: logger, tree: tree.New(rules),
		owner: fuse.Owner{Uid: uint32(os.Getuid()), Gid: uint32(os.Getgid())},
	}
	root := &dir{node: node{fsys: fsys}}
	fsys.root = &root.Inode
	server, err := fs.Mount(mountpoint, root, &fs.Options{
		MountOptions: fuse.MountOptions{
			FsName:             rules.Dir(),
			Name:               "rulesfs",
			DirectMount:        os.Geteuid() == 0,
			DisableXAttrs:      true,                    // any other answer makes sed -i and cp -a complain
			DisableReadDirPlus: true,                    // its entries would expire before use
			DisableSplice:      true,                    // every read is served from memory
			ExtraCapabilities:  fuse.CAP_ATOMIC_O_TRUNC, // so that a truncation belongs to the open that asks for it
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
	fsys.device.Store(proc.DeviceOf(mountpoint))
	return &Server{fuse: server, fsys: fsys, dir: mountpoint}, nil
}

// Wait returns when the mount is gone and its last file is closed.
func (s *Server) Wait() { s.fuse.Wait() }
