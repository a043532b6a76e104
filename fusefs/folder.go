//go:build linux || darwin

package fusefs

import (
	"context"
	"errors"
	iofs "io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// A folder is a directory that takes changes: the names on its shelf, and scratch beside them.
type folder struct {
	dir
	scope *core.Scope
	shelf shelf // nil inside a dot-folder, where all is scratch
	// admits says whether a name may be scratch here; nil admits all.
	admits func(name string, isDir bool) error

	// Guarded by fsys.mu.
	link
	ghosts map[string]ghost
}

// A link is where a node hangs in the tree. It has no parent once the node is removed or replaced.
type link struct {
	parent *folder
	name   string
}

func (l *link) relink(to link) { *l = to }

var _ changeable = (*folder)(nil)

func (f *folder) subfolder(name string, mode iofs.FileMode) *folder {
	sub := &folder{scope: f.scope, link: link{f, name}}
	sub.fsys, sub.contents, sub.mode = f.fsys, sub, mode
	return sub
}

// admitDotNames is for a scope's root, where a dropped rule must fail, not vanish into scratch.
func admitDotNames(name string, _ bool) error {
	if name == ".git" {
		return refusal(syscall.EPERM, "keep git in the rules directory, not in the mount")
	}
	if !strings.HasPrefix(name, ".") {
		return errFixed
	}
	return nil
}

// admitBesideShelf refuses visible folders, so that `cp -r` fails loudly and hides no rules.
func admitBesideShelf(name string, isDir bool) error {
	switch {
	case strings.HasPrefix(name, "."):
	case isDir:
		return refusal(syscall.EPERM, "a tier has no subfolders; copy the files, or use rulesfs import")
	case strings.HasSuffix(name, ".disabled"):
		return refusal(syscall.EINVAL, "to disable a rule, move it to disabled/")
	}
	return nil
}

func (f *folder) scratchDir() string {
	if f.parent == nil {
		return f.scope.ScratchDir()
	}
	return filepath.Join(f.parent.scratchDir(), f.name)
}

// placeOf says where a file of this name lives, whether or not it exists.
func (f *folder) placeOf(name string) (place, error) {
	if f.shelf != nil {
		if p, ok := f.shelf.placeOf(name); ok {
			return p, nil
		}
	}
	return f.scratchOf(name, false)
}

// scratchOf is placeOf for what only scratch can hold, such as a folder or a symlink.
func (f *folder) scratchOf(name string, isDir bool) (scratchPlace, error) {
	if f.shelf != nil {
		if _, taken := f.shelf.placeOf(name); taken {
			return "", refusal(syscall.EPERM, "only a plain file can have this name; to link a rule, use rulesfs import --link")
		}
	}
	if f.admits != nil {
		if err := f.admits(name, isDir); err != nil {
			return "", err
		}
	}
	return scratchPlace(filepath.Join(f.scratchDir(), name)), nil
}

func (f *folder) list() ([]fuse.DirEntry, error) {
	var entries []fuse.DirEntry
	if f.shelf != nil {
		entries = entriesOf(syscall.S_IFREG, f.shelf.names()...)
	}
	defer f.fsys.lock()()
	scratch, err := os.ReadDir(f.scratchDir())
	if errors.Is(err, iofs.ErrNotExist) {
		err = nil
	}
	for _, entry := range scratch {
		entries = append(entries, fuse.DirEntry{Name: entry.Name(), Mode: fileType(entry.Type())})
	}
	return entries, err
}

func fileType(mode iofs.FileMode) uint32 {
	switch {
	case mode.IsDir():
		return syscall.S_IFDIR
	case mode&iofs.ModeSymlink != 0:
		return syscall.S_IFLNK
	}
	return syscall.S_IFREG
}

func (f *folder) find(ctx context.Context, name string) (node, error) {
	if rules, ok := f.shelf.(ruleShelf); ok {
		core.Rule{Scope: rules.scope, Folder: rules.folder, Name: name}.Settle()
	}
	defer f.fsys.lock()()
	child, err := f.child(name)
	if errors.Is(err, iofs.ErrNotExist) {
		if haunting := f.ghostFor(ctx, name); haunting != nil {
			return haunting, nil
		}
	}
	return child, err
}

// child returns the node for a name that exists.
func (f *folder) child(name string) (node, error) {
	p, err := f.placeOf(name)
	if err != nil {
		return nil, iofs.ErrNotExist
	}
	info, err := p.Stat()
	if err != nil {
		return nil, err
	}
	here := link{f, name}
	switch fileType(info.Mode) {
	case syscall.S_IFLNK:
		target, err := os.Readlink(filepath.Join(f.scratchDir(), name))
		return f.symlinkTo(name, target), err
	case syscall.S_IFDIR:
		if known, ok := childAs[*folder](&f.dir, name); ok && known.link == here {
			return known, nil
		}
		return f.subfolder(name, info.Mode), nil
	}
	if known, ok := childAs[*file](&f.dir, name); ok && known.link == here {
		return known, nil
	}
	return &file{fsys: f.fsys, link: here, last: info}, nil
}

func (f *folder) Create(ctx context.Context, name string, flags, mode uint32, out *fuse.EntryOut) (*fs.Inode, fs.FileHandle, uint32, syscall.Errno) {
	created := &file{fsys: f.fsys, link: link{f, name}}
	var opened *handle
	err := f.fsys.change(ctx, func(caller process, step *core.Step) error {
		p, err := f.placeOf(name)
		if err != nil {
			return err
		}
		_, missing := p.Stat() // it may have appeared since the kernel looked
		if missing == nil && flags&syscall.O_EXCL != 0 {
			return iofs.ErrExist
		}
		opened, err = created.openWriter(caller, step, flags, iofs.FileMode(mode).Perm())
		if err != nil {
			return err
		}
		if opened.saving = true; missing == nil && flags&syscall.O_TRUNC != 0 {
			return created.writer.Truncate(0)
		}
		return nil
	})
	inode, errno := f.enter(ctx, "create", name, created, err, out)
	return inode, opened, fuse.FOPEN_DIRECT_IO, errno
}

func (f *folder) Mkdir(ctx context.Context, name string, mode uint32, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	return f.makeScratch(ctx, "mkdir", name, out, func(path string) error { return os.Mkdir(path, iofs.FileMode(mode).Perm()|0o700) })
}

func (f *folder) Symlink(ctx context.Context, target, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	return f.makeScratch(ctx, "symlink", name, out, func(path string) error { return os.Symlink(target, path) })
}

func (f *folder) makeScratch(ctx context.Context, call, name string, out *fuse.EntryOut, build func(path string) error) (*fs.Inode, syscall.Errno) {
	var made node
	err := f.fsys.change(ctx, func(process, *core.Step) error {
		p, err := f.scratchOf(name, call == "mkdir")
		if err == nil {
			err = p.makeRoom()
		}
		if err == nil {
			err = build(string(p))
		}
		if err == nil {
			made, err = f.child(name)
		}
		return err
	})
	return f.enter(ctx, call, name, made, err, out)
}

func (f *folder) Unlink(ctx context.Context, name string) syscall.Errno {
	return f.answer("remove", name, f.fsys.change(ctx, func(_ process, step *core.Step) error {
		p, err := f.placeOf(name)
		if err == nil {
			err = p.Remove(step)
		}
		if err == nil {
			f.relinkChild(name, link{})
		}
		return err
	}))
}

func (f *folder) Rmdir(ctx context.Context, name string) syscall.Errno {
	return f.answer("rmdir", name, f.fsys.change(ctx, func(process, *core.Step) error {
		p, err := f.scratchOf(name, true)
		if err != nil {
			return err
		}
		return syscall.Rmdir(string(p))
	}))
}

// relinkChild tells the node that has a name, if the kernel knows one, where it hangs now.
func (f *folder) relinkChild(name string, to link) {
	if child, ok := childAs[interface{ relink(link) }](&f.dir, name); ok {
		child.relink(to)
	}
}
