//go:build linux || darwin

package fusefs

import (
	"context"
	"path"
	"strings"
	"syscall"
	"time"

	"github.com/hanwen/go-fuse/v2/fs"
	"github.com/hanwen/go-fuse/v2/fuse"

	"rulesfs/core"
	"rulesfs/fusefs/internal/proc"
	"rulesfs/fusefs/internal/tree"
)

// The kernel raises create and delete events only for calls that pass through it. So when a name comes or goes
// by other means, another process, the herald, makes that call. For that one call it is shown the directory as the
// watchers believe it to be, so that the kernel lets the call through; that then changes nothing but their belief.

// These names are there for the herald alone.
const (
	// It looks these up in a directory before and after its call there, and gets errCued.
	beginCue, endCue = ".rulesfs-herald-begins", ".rulesfs-herald-ends"
	// In heraldDir, at the top of the mount, formerName is each replaced version in turn.
	heraldDir, formerName = ".rulesfs-herald", "former"
)

// errCued is an answer that no other filesystem gives to a lookup.
const errCued = syscall.EINPROGRESS

// The comparing of windows takes a small part of the time. But it may only have been waiting, as for a hung project.
const (
	heraldShare = 10
	longestRest = time.Second
)

// Herald names the process that calls Raise, until gone is closed, and has Follow send it a notice
// of each name that comes or goes unannounced. Call it before Follow.
func (s *Server) Herald(pid int, gone <-chan struct{}, send func(notices []string)) {
	s.send = send
	s.fsys.herald.Store(uint32(pid))
	s.fsys.root.Operations().(*dir).watchFrom(".")
	go func() {
		<-gone
		s.fsys.herald.Store(0) // a user's program may get its id
	}()
}

// watchFrom opens a window on a directory, since a watcher need never list it. Those of the top and its tiers stay open.
// It does not wait for a herald: the mount answers before there is one, and the kernel looks a tier up only once.
func (d *dir) watchFrom(own string) {
	if d.fsys.windows.has(d) {
		return
	}
	if listing, err := d.fsys.tree.List(own); err == nil {
		d.fsys.windows.show(d, listing, path.Dir(own) == ".")
	}
}

func (d *dir) OnForget() { d.fsys.windows.close(d) }

// proclaim sends the notices that are due after each stir, until ctx ends.
func (s *Server) proclaim(ctx context.Context, stirred <-chan struct{}) {
	for s.fsys.herald.Load() != 0 {
		select {
		case <-ctx.Done():
			return
		case <-stirred:
		}
		start := time.Now()
		s.send(append(s.fsys.notices(ctx), notice{replaced, ""}.String()))
		select {
		case <-ctx.Done():
		case <-time.After(min(heraldShare*time.Since(start), longestRest)):
		}
	}
}

func (fsys *filesystem) notices(ctx context.Context) (all []string) {
	for _, d := range fsys.windows.dirs() {
		own, attached := d.path()
		if !attached || ctx.Err() != nil {
			continue
		}
		listing, err := fsys.tree.List(own)
		if err != nil {
			continue
		}
		gone, come := fsys.windows.differences(d, listing)
		for name, fileType := range gone {
			all = append(all, notice{removal(fileType), path.Join(own, name)}.String())
		}
		for _, l := range come {
			all = append(all, notice{creations[l.Kind], path.Join(own, l.Name)}.String())
		}
	}
	return all
}

func (fsys *filesystem) isHerald(ctx context.Context) bool {
	herald := fsys.herald.Load()
	return herald != 0 && callerOf(ctx).In(proc.Process(herald))
}

// differsForHerald spares most lookups the call that asks the kernel who makes them.
func (d *dir) differsForHerald(name string) bool {
	return d.fsys.cued.Load() == d || strings.HasPrefix(name, heraldDir) || tree.IsStatus(name)
}

// heraldLookup answers from the watchers' belief where that is out of date, but only between the cues.
// Elsewhere it would stop the herald on its way, and take a folder from under a shell that is in it.
func (d *dir) heraldLookup(ctx context.Context, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	switch {
	case name == beginCue:
		d.fsys.cued.Store(d)
		return nil, errCued
	case name == endCue:
		d.fsys.cued.Store(nil)
		return nil, errCued
	case name == heraldDir && &d.Inode == d.fsys.root:
		d.fsys.fill(&out.Attr, tree.Entry{Kind: tree.Directory, Info: core.Info{Mode: 0o500}})
		if known := d.GetChild(name); known != nil {
			return known, 0
		}
		return d.NewInode(ctx, &formerVersions{node{fsys: d.fsys}}, fs.StableAttr{Mode: syscall.S_IFDIR}), 0
	case d.fsys.cued.Load() != d:
		return d.heldVersion(ctx, name, out)
	}
	believed, outdated := d.outdated(ctx, name)
	switch {
	case !outdated:
		return d.lookup(ctx, name, out)
	case believed == 0:
		return nil, syscall.ENOENT
	}
	out.Mode, out.Nlink, out.Owner = believed|0o700, 1, d.fsys.owner
	if known := d.GetChild(name); known != nil && known.Mode() == believed {
		return known, 0 // so that its own watchers hear too
	}
	return d.NewInode(ctx, &phantom{}, fs.StableAttr{Mode: believed}), 0
}

// heldVersion is the lookup of a file that the herald is about to touch. Watchers have the version that the
// kernel holds, and a new status would cost as much as there are rules, perhaps for no reader.
func (d *dir) heldVersion(ctx context.Context, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	if known := d.GetChild(name); known != nil {
		if version, ok := known.Operations().(*constant); ok {
			d.fsys.fill(&out.Attr, version.entry)
			return known, 0
		}
	}
	return d.lookup(ctx, name, out)
}

// outdated returns the type that the directory's watchers take a name to have, or 0, and whether they are wrong.
func (d *dir) outdated(ctx context.Context, name string) (believed uint32, outdated bool) {
	believed, open := d.fsys.windows.believes(d, name)
	own, attached := d.path()
	if !open || !attached {
		return 0, false
	}
	now, missing := d.fsys.tree.Stat(callerOf(ctx), path.Join(own, name))
	if missing != nil {
		return believed, believed != 0
	}
	return believed, believed != fileTypes[now.Kind]
}

// heraldRemove lets the kernel tell of a name that is gone, unless that has come back.
func (d *dir) heraldRemove(ctx context.Context, name string) syscall.Errno {
	if believed, outdated := d.outdated(ctx, name); !outdated || believed == 0 {
		return syscall.EBUSY
	}
	d.fsys.windows.told(d, name, 0)
	return 0
}

// heraldMake lets the kernel tell of a name that has come, unless that has gone again.
func (d *dir) heraldMake(ctx context.Context, name string, fileType uint32, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	inode, errno := d.lookup(ctx, name, out)
	if errno != 0 || inode.Mode() != fileType {
		return nil, syscall.EBUSY
	}
	d.fsys.windows.told(d, name, fileType)
	return inode, 0
}

// A phantom stands for a name that is gone, until the herald has removed it.
type phantom struct{ fs.Inode }

// formerVersions is heraldDir. An old version has no name left, and a watcher of it can be reached only through one.
type formerVersions struct{ node }

func (f *formerVersions) Lookup(ctx context.Context, name string, out *fuse.EntryOut) (*fs.Inode, syscall.Errno) {
	old := f.fsys.windows.nextOwed()
	if old == nil || name != formerName || !f.fsys.isHerald(ctx) {
		return nil, syscall.ENOENT
	}
	f.fsys.fill(&out.Attr, old.entry)
	return &old.Inode, 0
}
