//go:build linux || darwin

package tree

import (
	"io/fs"
	"os"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/store"
	"rulesfs/fusefs/internal/proc"
)

// burstGap is the pause after which a process's next change is a new undo step.
const burstGap = 2 * time.Second

// A change is one call, as part of its process's run of changes, such as `mv p2/* p0/`.
type change struct {
	by   proc.Status
	step *store.Step
}

// change counts a refusal too, so that `rm -rf` stays one step while it fails its way through history/.
func (t *Tree) change(caller proc.Thread, f func(change) error) error {
	c := change{by: caller.Status()}
	if c.step, _ = t.bursts.get(c.by.Process); c.step == nil {
		c.step = core.StepOf(uint32(c.by.Process))
	}
	t.bursts.put(c.by.Process, c.step)
	defer t.bursts.put(c.by.Process, c.step) // a slow disk is no pause
	err := f(c)
	if err == nil {
		t.touch()
	}
	return err
}

// changeAs is change for a path that must be a T.
func changeAs[T any](t *Tree, caller proc.Thread, n node, f func(change, T) error) error {
	return t.change(caller, func(c change) error {
		if wanted, ok := n.(T); ok {
			return f(c, wanted)
		}
		switch n.(type) {
		case place:
			return refusal(syscall.EPERM, "only a plain file can have this name; to link a rule, use rulesfs import --link")
		case link:
			return errLinked
		}
		return ErrFixed
	})
}

// Mkdir makes a folder of rules, a session, or a folder of scratch.
func (t *Tree) Mkdir(caller proc.Thread, path string, mode fs.FileMode) error {
	type maker interface {
		mkdir(change, fs.FileMode) error
	}
	return changeAs(t, caller, t.trace(path), func(c change, n maker) error { return n.mkdir(c, mode) })
}

// Rmdir removes what Mkdir made, if it is empty.
func (t *Tree) Rmdir(caller proc.Thread, path string) error {
	type remover interface{ rmdir(change) error }
	defer t.hold(path)()
	defer t.left(path)
	return changeAs(t, caller, t.walk(path), func(c change, n remover) error { return n.rmdir(c) })
}

// Symlink makes a link, which can only be scratch.
func (t *Tree) Symlink(caller proc.Thread, target, path string) error {
	return changeAs(t, caller, t.walk(path), func(_ change, p scratch) error {
		if err := p.makeRoom(Symlink); err != nil {
			return err
		}
		return os.Symlink(target, p.path)
	})
}

// Remove removes a file.
func (t *Tree) Remove(caller proc.Thread, path string) error {
	defer t.hold(path)()
	return changeAs(t, caller, t.walk(path), func(c change, p place) (err error) {
		switch p := p.(type) {
		case rulePlace:
			err = t.removeOrRestore(c, p)
		case *value:
			err = t.vacate(c, path, p)
		default:
			err = p.Remove(c.step)
		}
		if err == nil {
			t.repath(path, "")
			t.left(path)
		}
		return err
	})
}

// Chmod sets a file's permissions.
func (t *Tree) Chmod(caller proc.Thread, path string, mode fs.FileMode) error {
	return changeAs(t, caller, t.orGhost(caller, path, t.walk(path)), func(_ change, p place) error { return p.Chmod(mode) })
}

// SetModTime sets a file's modification time.
func (t *Tree) SetModTime(caller proc.Thread, path string, modTime time.Time) error {
	return changeAs(t, caller, t.orGhost(caller, path, t.walk(path)), func(_ change, p place) error { return p.SetModTime(modTime) })
}
