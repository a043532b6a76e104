//go:build linux || darwin

package tree

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"time"

	"rulesfs/core"
	"rulesfs/core/save"
	"rulesfs/core/store"
)

// stepGap is the pause after which a process's next change is a new undo step.
const stepGap = 2 * time.Second

// A change is one call, as part of its process's run of changes, such as `mv p2/* p0/`.
type change struct {
	by   status
	step *store.Step
}

// changeAs makes a change to a node that must be a T. A refusal counts towards the run too,
// so that `rm -rf` stays one step while it fails its way through history/.
func changeAs[T any](t *Tree, caller Thread, n node, f func(change, T) error) error {
	c := change{by: caller.status()}
	if c.step, _ = t.steps.get(c.by.process); c.step == nil {
		c.step = &store.Step{Process: uint32(c.by.process)}
	}
	t.steps.put(c.by.process, c.step, stepGap)
	defer t.steps.put(c.by.process, c.step, stepGap) // a slow disk is no pause
	if wanted, ok := n.(T); ok {
		err := f(c, wanted)
		if err == nil {
			t.touch()
		}
		return err
	}
	switch n.(type) {
	case place:
		return refusal(syscall.EPERM, "only a plain file can have this name; to link a rule, use rulesfs import --link")
	case link:
		return errLinked
	case readOnly:
		return errNoWorkspace
	}
	return ErrFixed
}

// Mkdir makes a folder of rules, a session, or a folder of scratch.
func (t *Tree) Mkdir(caller Thread, path string, mode fs.FileMode) error {
	type maker interface{ mkdir(fs.FileMode) error }
	return changeAs(t, caller, t.walkNames(path), func(_ change, n maker) error { return n.mkdir(mode) })
}

// Rmdir removes what Mkdir made, if it is empty.
func (t *Tree) Rmdir(caller Thread, path string) error {
	type remover interface{ rmdir() error }
	defer t.pinFolders(path)()
	defer t.nameLeft(path)
	return changeAs(t, caller, t.walk(path), func(_ change, n remover) error { return n.rmdir() })
}

// Symlink makes a link, which can only be scratch.
func (t *Tree) Symlink(caller Thread, target, path string) error {
	return changeAs(t, caller, t.walk(path), func(_ change, s scratch) error {
		if err := s.makeRoom(Symlink); err != nil {
			return err
		}
		return os.Symlink(target, s.path)
	})
}

// Remove removes a file.
func (t *Tree) Remove(caller Thread, path string) error {
	defer t.pinFolders(path)()
	return changeAs(t, caller, t.walk(path), func(c change, p place) (err error) {
		switch p := p.(type) {
		case ruleFile:
			err = t.removeRule(c, p)
		case *setting:
			err = t.removeSetting(c, path, p)
		case scratch:
			err = p.remove()
		}
		if err == nil {
			t.moveHandles(path, "")
			t.nameLeft(path)
		}
		return err
	})
}

// SetAttr sets a file's permissions or modification time.
func (t *Tree) SetAttr(caller Thread, path string, to save.AttrChange) error {
	n := t.seenBy(caller, path, t.walk(path))
	return changeAs(t, caller, n, func(_ change, p place) error { return p.setAttr(to) })
}

// SetFolderMode succeeds for a folder that keeps no mode too, since rsync, tar and cp -a set one on each.
func (t *Tree) SetFolderMode(path string, mode fs.FileMode) error {
	if d, ok := t.walk(path).(tierDir); ok && d.Name != "." {
		return d.SetMode(mode)
	}
	return nil
}

// A movedRule is one that a save has just moved to another tier. Tools stat and chmod
// what they have saved, so for a moment the process that saved it still finds it at its old path.
type movedRule struct {
	now   ruleFile
	saver Process
}

// keepOldPath follows a save to a path, in case the rule is no longer there.
func (t *Tree) keepOldPath(saver Process, path string) {
	if saved, ok := t.walk(path).(ruleFile); ok {
		if now, err := saved.Scope.Find(saved.Name); err == nil && now != saved.Rule {
			t.oldPaths.put(path, movedRule{fileOf(now), saver}, time.Second)
			t.nameLeft(path)
		}
	}
}

func (t *Tree) movedBy(caller Thread, oldPath string) (ruleFile, bool) {
	moved, ok := t.oldPaths.get(oldPath)
	return moved.now, ok && moved.saver == caller.status().process
}

// A removedSetting is back at once, with its default. But tar and install, restoring a backup, go on to
// create it exclusively. So that one call finds it missing, and brings the old value back.
type removedSetting struct {
	remover Process
	old     string // "" if it had its default
}

func (t *Tree) removeSetting(c change, path string, s *setting) error {
	old, stored, _ := s.get()
	if stored.IsZero() {
		old = ""
	}
	err := s.unset(c.step)
	if err == nil && !s.isSwitch {
		t.removedSettings.put(path, removedSetting{c.by.process, old}, time.Second)
	}
	return err
}

func (t *Tree) isRecreating(caller Thread, path string) bool {
	removed, ok := t.removedSettings.get(path)
	return ok && removed.remover == caller.status().process && caller.mayBeCreating()
}

// recreateSetting reports whether a setting is being opened by the process that has just removed it.
func (t *Tree) recreateSetting(c change, path string, p place) (bool, error) {
	removed, ok := t.removedSettings.get(path)
	if !ok || removed.remover != c.by.process {
		return false, nil
	}
	t.removedSettings.forget(path)
	if removed.old == "" {
		return true, nil
	}
	return true, p.(*setting).set(c.step, removed.old) // so that a replacement that fails changes nothing
}

// A refusedRule could not be made, because its name is in another tier. If the same run of the same tool then
// removes it from there, as rsync --delete does in restoring a backup, the two add up to a move, and not to a loss.
type refusedRule struct {
	at   core.Rule
	by   status
	text *string // if it got that far
}

func (r ruleFile) inAnyTier() core.Rule { return core.Rule{Scope: r.Scope, Name: r.Name} }

func (t *Tree) noteRefusal(c change, p place, err error, text *string) {
	if r, ok := p.(ruleFile); ok && errors.Is(err, fs.ErrExist) {
		t.refusedRules.put(r.inAnyTier(), refusedRule{r.Rule, c.by, text}, time.Minute)
	}
}

// removeRule removes a rule, unless that is the second half of such a move.
func (t *Tree) removeRule(c change, r ruleFile) error {
	refused, ok := t.refusedRules.get(r.inAnyTier())
	sameRun := refused.by.parent == c.by.process && refused.by.program == c.by.program
	if !ok || !sameRun || refused.at == r.Rule {
		return r.saves.TakeAway(c.step, r.place, save.Removal{Delay: c.by.delayMeter()})
	}
	t.refusedRules.forget(r.inAnyTier())
	if err := r.MoveTo(c.step, refused.at); err != nil || refused.text == nil {
		return err
	}
	restored, err := fileOf(refused.at).replace(c.step, []byte(*refused.text), core.Info{})
	if err != nil {
		return err
	}
	return restored.Close()
}
