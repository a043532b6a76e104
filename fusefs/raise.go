//go:build linux || darwin

package fusefs

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"time"

	"golang.org/x/sys/unix"

	"rulesfs/fusefs/internal/tree"
)

// A notice asks the herald for one call, on a path in the mount.
type notice struct {
	call byte
	path string
}

const (
	madeFile      = 'f'
	madeFolder    = 'd'
	madeLink      = 'l'
	removedFile   = 'F'
	removedFolder = 'D'
	replaced      = 'v' // versions of generated files, whichever they are
)

var creations = [...]byte{tree.Editable: madeFile, tree.Generated: madeFile, tree.Directory: madeFolder, tree.Symlink: madeLink}

func removal(fileType uint32) byte {
	if fileType == unix.S_IFDIR {
		return removedFolder
	}
	return removedFile
}

func (n notice) String() string { return string(n.call) + n.path }

// Raise turns a notice into an inotify event on the mount at dir, and changes nothing.
// It fails unless that mount has this process as its Herald.
func Raise(dir, text string) error {
	if text == "" {
		return fs.ErrInvalid
	}
	mount, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer mount.Close()
	n := notice{text[0], text[1:]}
	if n.call == replaced {
		return touchFormerVersions(mount)
	}
	parent, err := mount.Open(path.Dir(n.path) + "/.")
	if err != nil {
		return err
	}
	defer parent.Close()
	if err = n.raiseIn(int(parent.Fd()), path.Base(n.path)); err == nil && n.call == madeFile {
		err = mount.Chtimes(n.path, time.Time{}, announcementTime()) // as if it had been written
	}
	return err
}

// raiseIn makes a call that would be real on any other filesystem, such as one that is mounted inside ours.
// So the answer to the cue must first prove whose the directory is.
func (n notice) raiseIn(dir int, name string) error {
	cue := func(name string) error { return unix.Fstatat(dir, name, &unix.Stat_t{}, unix.AT_SYMLINK_NOFOLLOW) }
	if !errors.Is(cue(beginCue), errCued) {
		return fs.ErrPermission
	}
	defer func() { _ = cue(endCue) }()
	switch n.call {
	case madeFile:
		return makeNode(dir, name)
	case madeFolder:
		return unix.Mkdirat(dir, name, 0o755)
	case madeLink:
		return unix.Symlinkat(".", dir, name)
	case removedFile:
		return unix.Unlinkat(dir, name, 0)
	case removedFolder:
		return unix.Unlinkat(dir, name, unix.AT_REMOVEDIR)
	}
	return fs.ErrInvalid
}

// touchFormerVersions ends on the lookup that finds none, which also has the kernel let go of the last.
func touchFormerVersions(mount *os.Root) error {
	const most = 1000
	for range most {
		if err := mount.Chtimes(path.Join(heraldDir, formerName), time.Time{}, announcementTime()); os.IsNotExist(err) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}
