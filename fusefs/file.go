//go:build linux || darwin

package fusefs

import (
	"context"
	"errors"
	iofs "io/fs"
	"syscall"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
)

// A file is an editable file. It holds no text: its name says where that is.
type file struct {
	fs.Inode
	fsys *filesystem

	// Guarded by fsys.mu.
	link
	standsFor place     // set for a ghost, which has no name
	last      core.Info // for fstat after the name is gone
	writer    writer
	handles   []*handle // those that share the writer
	saver     process
}

var _ interface {
	fs.NodeGetattrer
	fs.NodeSetattrer
	fs.NodeOpener
} = (*file)(nil)

func (f *file) place() (place, error) {
	switch {
	case f.standsFor != nil:
		return f.standsFor, nil
	case f.parent == nil:
		return nil, errReplaced
	}
	return f.parent.placeOf(f.name)
}

func (f *file) answer(call string, err error) syscall.Errno {
	return f.fsys.answer(call, &f.Inode, "", err)
}

func (f *file) describe(out *fuse.EntryOut) {
	defer f.fsys.lock()()
	p, err := f.place()
	if err == nil {
		if info, err := p.Stat(); err == nil {
			f.last = info
		}
	}
	if f.writer != nil {
		f.last.Size = f.writer.Size()
	}
	f.fsys.fill(&out.Attr, f.last)
	out.Mode |= syscall.S_IFREG
	if err != nil {
		out.Nlink = 0
	}
}

func (f *file) Getattr(_ context.Context, _ fs.FileHandle, out *fuse.AttrOut) syscall.Errno {
	return getattr(f, out)
}

// Setattr ignores a change of owner: every file is the mounting user's.
func (f *file) Setattr(ctx context.Context, _ fs.FileHandle, in *fuse.SetAttrIn, out *fuse.AttrOut) syscall.Errno {
	if !isAnnouncement(in) {
		if err := f.fsys.change(ctx, func(caller process, step *core.Step) error { return f.setattr(caller, step, in) }); err != nil {
			return f.answer("change", err)
		}
	}
	return getattr(f, out)
}

func (f *file) setattr(caller process, step *core.Step, in *fuse.SetAttrIn) error {
	if size, ok := in.GetSize(); ok {
		// O_TRUNC arrives here with no handle, and joins the writer that the open made.
		own, err := f.openWriter(caller, step, 0, f.last.Mode)
		if err != nil {
			return err
		}
		for _, h := range f.handles {
			h.saving = h.saving || h.opener == caller
		}
		return errors.Join(f.writer.Truncate(int64(size)), own.release())
	}
	p, err := f.place()
	if err != nil {
		return nil //nolint:nilerr // A file with no name has nowhere to keep attributes, and needs none.
	}
	if mode, ok := in.GetMode(); ok {
		err = p.Chmod(iofs.FileMode(mode).Perm())
	}
	if modTime, ok := in.GetMTime(); ok && err == nil {
		err = p.SetModTime(modTime)
	}
	return err
}

// Open bypasses the page cache, which cannot know when a rule changes from outside.
func (f *file) Open(ctx context.Context, flags uint32) (fs.FileHandle, uint32, syscall.Errno) {
	if !writes(flags) {
		reader, err := f.openReader()
		return reader, fuse.FOPEN_DIRECT_IO | fuse.FOPEN_NOFLUSH, f.answer("open", err)
	}
	var opened *handle
	err := f.fsys.change(ctx, func(caller process, step *core.Step) (err error) {
		opened, err = f.openWriter(caller, step, flags, f.last.Mode)
		return err
	})
	return opened, fuse.FOPEN_DIRECT_IO, f.answer("open", err)
}

func (f *file) openReader() (*reader, error) {
	defer f.fsys.lock()()
	text, err := f.read()
	return &reader{file: f, text: text}, err
}

func (f *file) read() (string, error) {
	p, err := f.place()
	if err != nil {
		return "", err
	}
	return p.Read()
}

func (f *file) openWriter(caller process, step *core.Step, flags uint32, mode iofs.FileMode) (*handle, error) {
	if f.standsFor != nil {
		return nil, errMovedOn
	}
	if f.writer == nil {
		p, err := f.place()
		if err != nil {
			return nil, err
		}
		w, err := p.edit(step, mode)
		if err != nil {
			return nil, err
		}
		f.writer, f.saver = w, caller
	}
	h := &handle{file: f, opener: caller, appends: flags&syscall.O_APPEND != 0}
	f.handles = append(f.handles, h)
	return h, nil
}
