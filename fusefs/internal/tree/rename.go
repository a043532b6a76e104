//go:build linux || darwin

package tree

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"rulesfs/fusefs/internal/proc"
)

// Rename moves a file or a folder. Files that are open in it go along.
func (t *Tree) Rename(caller proc.Thread, from, to string, noReplace bool) error {
	source, dest := t.walk(from), t.walk(to)
	defer t.hold(from)()
	defer t.hold(to)() // a save may move its rule on
	defer t.left(from)
	if moved, ok := source.(link); ok {
		return t.change(caller, func(c change) error { return moved.moveTo(c, dest, noReplace) })
	}
	if replaced, ok := dest.(link); ok && !noReplace {
		dest = replaced.replacedBy(source)
	}
	if folder, ok := source.(shelf); ok {
		return t.change(caller, func(c change) error {
			if _, missing := dest.stat(); noReplace && missing == nil {
				return fs.ErrExist
			}
			err := folder.moveTo(c, t.trace(to))
			if err == nil {
				t.repath(from, to)
			}
			return err
		})
	}
	return changeAs(t, caller, source, func(c change, source place) error {
		moving, err := source.stat()
		if err != nil {
			return err
		}
		if _, missing := dest.stat(); noReplace && missing == nil {
			return fs.ErrExist
		}
		if _, toShelf := t.trace(to).(shelf); toShelf && moving.Kind == Directory {
			return errAcross
		}
		open := t.handlesAt(from)
		for _, h := range open {
			defer h.lock()()
		}
		open = slices.DeleteFunc(open, func(h *Handle) bool { return h.path() != from }) // released meanwhile
		carried, err := t.move(c, source, dest, moving.Kind)
		if err != nil {
			return err
		}
		t.repath(to, "")
		t.repath(from, to)
		if carried == nil {
			return nil
		}
		defer t.haunt(c.by.Process, to)
		return handOn(c, carried, open, dest.(place), moving.Mode)
	})
}

// move renames within one kind of place. Between scratch and another kind it carries
// the text across, and returns the new file, still open.
func (t *Tree) move(c change, source place, dest node, kind Kind) (writer, error) {
	sourceRule, fromRule := source.(rulePlace)
	destRule, toRule := dest.(rulePlace)
	sourceScratch, fromScratch := source.(scratch)
	destScratch, toScratch := dest.(scratch)
	destPlace, toPlace := dest.(place)
	switch {
	case !toPlace:
		return nil, ErrFixed
	case fromRule && toRule:
		return nil, sourceRule.MoveTo(c.step, destRule.Rule)
	case fromRule && destScratch.looksLikeARule:
		return nil, refusal(syscall.EINVAL, "a README or licence in a folder is no rule; choose another name")
	case fromScratch && toScratch:
		if err := destScratch.makeRoom(kind); err != nil {
			return nil, err
		}
		return nil, syscall.Rename(sourceScratch.path, destScratch.path)
	case kind != Editable:
		return nil, refusal(syscall.EPERM, "only a plain file can have this name")
	case !fromScratch && !toScratch:
		return nil, refusal(syscall.EPERM, "a rule cannot become a setting, nor a setting anything else")
	}
	carried, err := t.copyText(c, source, destPlace)
	if err != nil {
		return nil, err
	}
	if fromRule && destScratch.isBackupOf(sourceRule) {
		err = sourceRule.SetAsideWhile(c.step, func() bool { return !proc.Thread(c.by.Process).Status().Gone })
	} else {
		err = source.SetAside(c.step)
	}
	if err != nil && toScratch {
		_ = carried.Close()
		_ = destPlace.Remove(c.step)
		return nil, err
	}
	return carried, nil
}

// isBackupOf reports whether the name is beside a rule's and extends it, as with F~ and F.bak.
func (p scratch) isBackupOf(r rulePlace) bool {
	ending, extends := strings.CutPrefix(p.path, filepath.Join(r.Scope.ScratchDir(), string(r.Tier), r.Name))
	return extends && !strings.Contains(ending, "/")
}

func (t *Tree) copyText(c change, source, dest place) (writer, error) {
	entry, err := source.stat()
	if err != nil {
		return nil, err
	}
	text, err := source.Read()
	if err != nil {
		return nil, err
	}
	copied, err := dest.replace(c.step, []byte(text), entry.Info)
	t.noteRefusal(c, dest, err, &text)
	return copied, err
}

// handOn gives the new file to those who have the old one open, as GTK's editors do when they rename it.
func handOn(c change, carried writer, open []*Handle, dest place, mode fs.FileMode) (err error) {
	if len(open) == 0 {
		return carried.Close()
	}
	for i, h := range open {
		next, failure := carried, error(nil)
		if i > 0 {
			next, failure = dest.edit(c.step, mode)
		}
		if err = cmp.Or(err, failure); failure == nil {
			_ = h.writer.Close()
			h.writer = next
		}
	}
	return err
}

// Link makes a copy, which is all that tools want of it: to publish a finished file, or to keep a backup.
func (t *Tree) Link(caller proc.Thread, from, to string) error {
	return changeAs(t, caller, t.walk(to), func(c change, dest place) error {
		source, ok := t.walk(from).(place)
		if !ok {
			return ErrFixed
		}
		if _, missing := dest.stat(); missing == nil {
			return fs.ErrExist
		}
		copied, err := t.copyText(c, source, dest)
		if err != nil {
			return err
		}
		defer t.haunt(c.by.Process, to)
		return copied.Close()
	})
}
